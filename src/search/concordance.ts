/** Key words in context: a line for each match, with its first word in the same column. */
import type { Word } from "../document/document.js";
import { spelledOut } from "../document/spelled-out.js";
import { isUnspacedWrap } from "../document/white-space.js";
import { harmless } from "../draw/terminal-tree.js";
import { spaceIn } from "../formats/aozora/notation.js";
import { fieldsLine } from "../formats/fields.js";
import type { Match } from "./match.js";
import { widthOf } from "./terminal-text.js";

/** The columns before the first matched word. */
const LEFT = 24;
/** The columns from there to the sentence's id, unless the match needs more. */
const RIGHT = 44;
/** The columns that are kept on each side of a long stretch between matched words, and at least after the last. */
const NEAR = 10;
/** No context has more words than this, even if they have no width. */
const MAX_WORDS = 50;

export interface ConcordanceStyle {
  /** Put the file's name before the sentence's id. */
  files?: boolean;
  /** Make the matched words bold, with a terminal's escape codes. */
  bold?: boolean;
}

interface Cell {
  text: string;
  width: number;
}

const ELLIPSIS: Cell = { text: "…", width: 1 };
const SPACE: Cell = { text: " ", width: 1 };

export function concordanceLine(match: Match, { files, bold }: ConcordanceStyle = {}): string {
  const { words } = match.sentence;
  const context = new Context(words, match.document.text);
  const marked = Object.values(match.nodes).map(({ id }) => id - 1);
  // The anchor is no part of the text.
  const places = marked.filter((place) => place >= 0).sort((a, b) => a - b);
  const left = context.before(places[0] ?? 0, 0, LEFT);
  const right: Cell[] = [];
  for (const [index, place] of places.entries()) {
    if (index > 0) right.push(...context.between(places[index - 1], place));
    const { text, width } = context.form(place);
    right.push({ text: bold ? `\x1b[1m[${text}]\x1b[22m` : `[${text}]`, width: width + 2 });
  }
  right.push(...context.after(places.at(-1) ?? -1, words.length, Math.max(NEAR, RIGHT - widthOfAll(right))));
  const label = files && match.file !== undefined ? `${match.file}:${match.id}` : match.id;
  const fields = fieldsLine(match.source);
  const text = [...left, ...right].map((cell) => cell.text).join("");
  return `${padding(left, LEFT)}${text}${padding(right, RIGHT)}  ${spelledOut(label)}${fields && `  ${fields}`}\n`;
}

function widthOfAll(cells: Cell[]): number {
  return cells.reduce((sum, { width }) => sum + width, 0);
}

function padding(cells: Cell[], columns: number): string {
  return " ".repeat(Math.max(0, columns - widthOfAll(cells)));
}

/** Stretches of a sentence, cut at the edges of words. Words go by their index. */
class Context {
  constructor(
    private readonly words: Word[],
    private readonly text: string,
  ) {}

  form(index: number): Cell {
    const text = harmless(this.words[index].form);
    return { text, width: widthOf(text) };
  }

  /** What fits of the words from `first` up to the one at `index`. */
  before(index: number, first: number, columns: number): Cell[] {
    const step = (at: number): Cell[] => [...this.gapBefore(index - at), this.form(index - at - 1)];
    return fitted(index - first, step, columns).reverse();
  }

  /** What fits of the words after the one at `index`, up to `end`. */
  after(index: number, end: number, columns: number): Cell[] {
    const step = (at: number): Cell[] => [...this.gapBefore(index + at + 1), this.form(index + at + 1)];
    return fitted(end - index - 1, step, columns);
  }

  between(first: number, last: number): Cell[] {
    const whole = this.after(first, last, 3 * NEAR);
    if (whole.at(-1) !== ELLIPSIS) return [...whole, ...this.gapBefore(last)];
    const end = this.before(last, first + 1, NEAR).filter((cell) => cell !== ELLIPSIS);
    return [...this.after(first, last, NEAR), ...end];
  }

  private gapBefore(index: number): Cell[] {
    if (index === 0) return [];
    const start = this.words[index - 1].end;
    const end = this.words[index].start;
    if (start === end) return [];
    // The words of a multiword token share a span.
    if (start > end) return [SPACE];
    return spaceIn(this.text.slice(start, end)) === "" || isUnspacedWrap(this.text, start, end) ? [] : [SPACE];
  }
}

/** The cells of as many of `count` words as fit, with an ellipsis in place of the rest. */
function fitted(count: number, cellsOf: (index: number) => Cell[], columns: number): Cell[] {
  const cells: Cell[] = [];
  let width = 0;
  for (let index = 0; index < count; index++) {
    const next = cellsOf(index);
    width += widthOfAll(next);
    const room = index === count - 1 ? columns : columns - ELLIPSIS.width;
    if (width > room || index === MAX_WORDS) return [...cells, ELLIPSIS];
    cells.push(...next);
  }
  return cells;
}
