import { backwardPass } from "../../decode/backward-pass.js";
import type { Span } from "../../document/document.js";
import type { Unit } from "../../tokenizer/units.js";
import type { Backbone } from "../backbone.js";
import type { Request } from "../method.js";
import { argmax, type Network, type Outputs, row } from "../network.js";
import { chooseWords, holdTogether } from "./dictionary-constraints.js";
import { jointTest } from "./joints.js";
import type { UnitRange } from "./layout.js";
import { isMark } from "./marks.js";
import { type Segmentation, visibleUnits } from "./segmentation.js";
import { followMarks, keepQuotationsWhole, LONGEST_QUOTATION } from "./sentence-ends.js";

/** A text that the `units` graph has read. */
export interface Encoding {
  text: string;
  /** Every unit of the text, hidden marks too. */
  all: Unit[];
  /** The units that the network saw. `outputs` have a row for each, and are empty if there are none. */
  units: Unit[];
  outputs: Outputs;
}

export interface Boundaries {
  /** The best label of the `boundaries` head for each unit. */
  labels: Int32Array;
  /** The words that the user's dictionary holds together. */
  listed: UnitRange[];
}

/** In running text, a sentence that reaches this many units is cut at its likeliest end. */
export const LONGEST_SENTENCE = 800;
const WINDOW = 4096;
/** No treebank of ours has one, so the network would join it to the nearest word. */
const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}]/u;
const LINE_BREAK = /[\n\v\f\r\u0085\u2028\u2029]/;
const SPACE = /\p{White_Space}/u;

export function trimmed(text: string, { start, end }: Span): Span {
  while (start < end && SPACE.test(text[start])) start++;
  while (start < end && SPACE.test(text[end - 1])) end--;
  return { start, end };
}

/** Finds the edges of sentences and tokens. */
export class Segmenter {
  private readonly mayJoin?: ReturnType<typeof jointTest>;

  constructor(
    readonly segmentation: Segmentation,
    readonly backbone: Backbone,
    private readonly network: Network,
  ) {
    this.mayJoin = segmentation.joints && jointTest(segmentation.joints);
  }

  async encode(text: string, { dictionary, signal }: Partial<Request> = {}, cut?: Unit[]): Promise<Encoding> {
    signal?.throwIfAborted();
    const all = cut ?? (await this.backbone.cut(text));
    let units = visibleUnits(this.segmentation, text, all);
    if (dictionary && units.length < all.length) {
      const listed = dictionary.occurrences(text, all).flatMap(({ first, last }) => all.slice(first, last + 1));
      const shown = new Set([...units, ...listed]);
      units = all.filter((unit) => shown.has(unit));
    }
    return { text, all, units, outputs: units.length ? await this.backbone.encode(this.network, text, units) : {} };
  }

  boundaries({ text, units, outputs }: Encoding, request: Request): Boundaries {
    if (!units.length) return { labels: new Int32Array(), listed: [] };
    const width = outputs.boundaries.dims[1];
    const hasEmoji = EMOJI.test(text);
    const scores = { ...outputs.boundaries, data: outputs.boundaries.data.slice() };
    for (let index = 1; index < units.length; index++) {
      const [start, end] = [units[index - 1].end, units[index].start];
      const close = start === end || (this.segmentation.wordsHoldSpaces && /^\p{Zs}$/u.test(text.slice(start, end)));
      const emoji = hasEmoji && EMOJI.test(units[index - 1].key) !== EMOJI.test(units[index].key);
      if (close && !emoji && (this.mayJoin?.(units[index - 1].key, units[index].key, start < end) ?? true)) continue;
      for (let inside = 2; inside < width; inside += 3) scores.data[index * width + inside] = -Infinity;
    }
    const decode = (): Int32Array =>
      request.decode === "argmax"
        ? Int32Array.from(units, (_, index) => argmax(row(scores, index)))
        : backwardPass(scores.data, width / 3);
    const labels = decode();
    const listed = chooseWords(request.dictionary?.occurrences(text, units) ?? [], scores, labels);
    for (const word of listed) holdTogether(word, scores, outputs.boundaries);
    return { labels: listed.length ? decode() : labels, listed };
  }

  /**
   * The sentences of running text, found a window at a time. Each is then encoded alone, so that it parses the same
   * wherever it stands.
   */
  async *sentences(text: string, request: Request, longest = LONGEST_SENTENCE): AsyncGenerator<Span & Encoding> {
    const whole = trimmed(text, { start: 0, end: text.length });
    const odds = Math.log(this.segmentation.endThreshold / (1 - this.segmentation.endThreshold));
    for (let offset = whole.start, size = WINDOW; offset < whole.end; ) {
      const piece = text.slice(offset, Math.min(whole.end, offset + size));
      const all = await this.backbone.cut(piece);
      const final = offset + size >= whole.end;
      const settled = final ? all.length : all.length - LONGEST_QUOTATION;
      if (!final && settled < longest) {
        size *= 2;
        continue;
      }
      const window = await this.encode(piece, request, all);
      const ends = this.ends(window, request);
      let first = 0;
      for (let index = 0; index < settled; index++) {
        let last = index;
        if (ends[index] <= odds && index < all.length - 1) {
          if (index + 1 - first < longest) continue;
          const earliest = first + (longest >> 3);
          last = earliest + argmax(ends.subarray(earliest, index + 1));
        }
        const [start, end] = [all[first].start, all[last].end];
        const encoding = end - start === piece.length ? window : await this.encode(piece.slice(start, end), request);
        yield { ...encoding, start: offset + start, end: offset + end };
        first = last + 1;
      }
      if (final || offset + size >= (request.until ?? Infinity)) return;
      [offset, size] = [offset + all[first].start, WINDOW];
    }
  }

  /** For each of all the units, the log odds that a sentence ends after it. */
  private ends(window: Encoding, request: Request): Float32Array {
    const { text, all, units, outputs } = window;
    const { labels, listed } = this.boundaries(window, request);
    const ends = new Float32Array(all.length);
    for (let index = 0, seen = 0; index < all.length; index++) {
      if (all[index] !== units[seen]) continue;
      const [goesOn, stops] = row(outputs.ends, seen++);
      ends[index] = labels[seen] % 3 === 2 ? -Infinity : stops - goesOn;
    }
    if (this.segmentation.hideMarks) followMarks(text, all, ends);
    else keepQuotationsWhole(text, all, ends);
    for (let index = 0, next = 0; next < listed.length; index++) {
      const [first, last] = [units[listed[next].first], units[listed[next].last]];
      if (all[index].start < first.start) continue;
      // The stop in a name such as モーニング娘。 ends no sentence.
      if (all[index] !== last || (last !== first && isMark(last.key))) ends[index] = -Infinity;
      if (all[index] === last) next++;
    }
    for (let index = 1; index < all.length; index++) {
      if (all[index].spaced && LINE_BREAK.test(text.slice(all[index - 1].end, all[index].start))) {
        ends[index - 1] = Infinity;
      }
    }
    return ends;
  }
}
