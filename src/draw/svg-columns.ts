/** The columns of a picture: one for each word, shared by all the layers, so that they line up. */
import type { Span } from "../document/document.js";
import { type WordRange, wordRanges } from "../document/word-ranges.js";

export interface Extent {
  left: number;
  right: number;
}

export function middleOf({ left, right }: Extent): number {
  return Math.round((left + right) / 2);
}

/** Columns only grow. So every layer asks for its room first, and is drawn once all have. */
export class Columns {
  private readonly widths: number[];
  private readonly rangeOf: (span: Span) => WordRange;
  private sums?: number[];

  constructor(private readonly words: readonly Span[]) {
    this.widths = words.map(() => 0);
    this.rangeOf = wordRanges(words);
  }

  get width(): number {
    return this.edges[this.words.length];
  }

  /**
   * Where a span lies, counted in columns. It can begin or end inside one, since layers need not agree with the words.
   * Undefined if it meets no word.
   */
  placeOf(span: Span): Extent | undefined {
    const { first, last } = this.rangeOf(span);
    if (last < first) return undefined;
    const share = ({ start, end }: Span, offset: number): number =>
      Math.min(1, Math.max(0, (offset - start) / (end - start || 1)));
    const left = first + share(this.words[first], span.start);
    const right = last + share(this.words[last], span.end);
    return right > left ? { left, right } : undefined;
  }

  /** Widens the columns of a place alike, until it is `width` pixels wide. */
  fit({ left, right }: Extent, width: number): void {
    let room = 0;
    for (let column = Math.floor(left); column < right; column++) {
      room += this.widths[column] * (Math.min(right, column + 1) - Math.max(left, column));
    }
    this.widen({ left, right }, Math.max(0, width - room) / (right - left));
  }

  /** Adds `pixels` to each column of a place. */
  widen({ left, right }: Extent, pixels: number): void {
    for (let column = Math.floor(left); column < right; column++) this.widths[column] += pixels;
    this.sums = undefined;
  }

  /** A place in pixels. */
  extentOf({ left, right }: Extent): Extent {
    return { left: this.xOf(left), right: this.xOf(right) };
  }

  centreOf(column: number): number {
    return Math.round(this.xOf(column + 0.5));
  }

  private xOf(column: number): number {
    const { edges } = this;
    const whole = Math.floor(column);
    return edges[whole] + (column - whole) * (edges[Math.ceil(column)] - edges[whole]);
  }

  /** The left edge of each column, then the right edge of the last. */
  private get edges(): number[] {
    if (this.sums) return this.sums;
    this.sums = [0];
    for (const [column, width] of this.widths.entries()) this.sums.push(this.sums[column] + Math.ceil(width));
    return this.sums;
  }
}

/** The place of one whole column. */
export function columnAt(index: number): Extent {
  return { left: index, right: index + 1 };
}
