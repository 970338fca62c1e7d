import { backwardPass } from "../decode/backward-pass.js";
import type { Span } from "../document/document.js";
import { LINE_BREAK, LINES, trimmed } from "../document/white-space.js";
import type { Backbone } from "../encoders/backbone.js";
import type { Request } from "../layers/request.js";
import { argmax, bestLabel, type Network, type Scores } from "../runtime/network.js";
import { chooseWords } from "./dictionary-constraints.js";
import { cutText, type Encoding, encodeText, type Reader } from "./encoding.js";
import { followShapes } from "./endings.js";
import type { UnitRange } from "./layout.js";
import { checkLength, MOST_UNITS } from "./limits.js";
import { isMark } from "./marks.js";
import { LONGEST_QUOTATION, quotations } from "./quotations.js";
import type { Segmentation } from "./segmentation.js";
import { favourLongLines, followMarks, keepQuotationsWhole } from "./sentence-ends.js";
import { shapeTagger } from "./shapes/tags.js";
import type { WholeSpan } from "./shapes/whole-spans.js";
import { constrain, edgeFinder, holdWord, INSIDE, type WordEdges } from "./word-edges.js";

export interface Boundaries {
  /** The best label of the `boundaries` head for each unit. */
  labels: Int32Array;
  /** The words that the user's dictionary holds together. */
  listed: UnitRange[];
}

/** A raw sentence, at its place in a document. */
export interface FoundSentence extends Span {
  encoding: Encoding;
  boundaries: Boundaries;
}

/** In running text, a sentence that reaches this many units is cut at its likeliest end. */
export const LONGEST_SENTENCE = 800;
const WINDOW = 4096;

const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

/** Finds the edges of sentences and tokens. */
export class Segmenter {
  /** Absent if the model gives words no UPOS. */
  readonly tagShape?: ReturnType<typeof shapeTagger>;
  private readonly reader: Reader;
  private readonly edgesOf: (encoding: Encoding) => WordEdges;

  constructor(
    readonly segmentation: Segmentation,
    readonly backbone: Backbone,
    network: Network,
    /** The model's tags, as in `Morphology`, if it gives words their UPOS. */
    tags?: string[],
  ) {
    this.tagShape = tags && shapeTagger(tags);
    this.reader = { segmentation, backbone, network, hidesPictures: tags !== undefined };
    this.edgesOf = edgeFinder(segmentation);
  }

  /** The network reads a stand-in for each of `spans`. */
  async encode(text: string, request: Partial<Request> = {}, spans?: WholeSpan[]): Promise<Encoding> {
    request.signal?.throwIfAborted();
    const cut = await cutText(this.backbone, text, spans);
    checkLength(cut.all.length, MOST_UNITS, "characters or syllables");
    return encodeText(this.reader, cut, request);
  }

  /** Encodes the sentence that `span` marks in `text`, and finds its tokens. */
  async read(text: string, { start, end }: Span, request: Request): Promise<FoundSentence> {
    const encoding = await this.encode(text.slice(start, end), request);
    return { start, end, encoding, boundaries: this.boundaries(encoding, request) };
  }

  private boundaries(encoding: Encoding, { decode, dictionary }: Request): Boundaries {
    const { text, units, outputs } = encoding;
    if (!units.length) return { labels: new Int32Array(), listed: [] };
    const bestLabels = (scores: Scores): Int32Array =>
      decode === "argmax"
        ? Int32Array.from(units, (_, index) => bestLabel(scores, index))
        : backwardPass(scores.data, scores.dims[1] / 3);
    const edges = this.edgesOf(encoding);
    const scores = constrain(outputs.boundaries, edges);
    const labels = bestLabels(scores);
    const listed = dictionary ? chooseWords(dictionary.occurrences(text, units), scores, labels) : [];
    if (!listed.length) return { labels, listed };
    for (const word of listed) holdWord(edges, word);
    return { labels: bestLabels(constrain(outputs.boundaries, edges)), listed };
  }

  /**
   * The sentences of running text, a window's worth at a time. Each is then encoded alone, so that it parses the same
   * wherever it stands. A line break always ends one, so lines are read apart, and a line of one sentence is encoded once.
   */
  async *sentences(text: string, request: Request, longest = LONGEST_SENTENCE): AsyncGenerator<FoundSentence[]> {
    const whole = trimmed(text, { start: 0, end: text.length });
    const odds = logOdds(this.segmentation.endThreshold);
    for (let offset = whole.start, size = WINDOW; offset < whole.end; ) {
      const piece = text.slice(offset, Math.min(whole.end, offset + size));
      const final = offset + size >= whole.end;
      request.signal?.throwIfAborted();
      if (LINE_BREAK.test(piece)) {
        const lines = Array.from(piece.matchAll(LINES), ({ 0: line, index }) => ({ line, start: offset + index }));
        const unfinished = final || LINE_BREAK.test(piece[piece.length - 1]) ? undefined : lines.pop();
        const found = await Promise.all(lines.map((each) => this.sentencesOfLine(each, request, longest)));
        if (found.some(({ length }) => length)) yield found.flat();
        offset = unfinished?.start ?? offset + piece.length;
        size = WINDOW;
        if (offset >= (request.until ?? Infinity)) return;
        continue;
      }
      const cut = await cutText(this.backbone, piece);
      const { all } = cut;
      const settled = final ? all.length : all.length - LONGEST_QUOTATION;
      if (!final && settled < longest) {
        size *= 2;
        continue;
      }
      const window = await encodeText(this.reader, cut, request);
      const boundaries = this.boundaries(window, request);
      const ends = this.ends(window, boundaries);
      const spans: Span[] = [];
      let first = 0;
      for (let index = 0; index < settled; index++) {
        let last = index;
        if (ends[index] <= odds && index < all.length - 1) {
          if (index + 1 - first < longest) continue;
          const earliest = first + (longest >> 3);
          last = earliest + argmax(ends, earliest, index + 1);
        }
        spans.push({ start: offset + all[first].start, end: offset + all[last].end });
        first = last + 1;
      }
      yield spans[0].end - spans[0].start === piece.length
        ? [{ start: offset, end: spans[0].end, encoding: window, boundaries }]
        : await Promise.all(spans.map((span) => this.read(text, span, request)));
      if (final || offset + size >= (request.until ?? Infinity)) return;
      offset += all[first].start;
      size = WINDOW;
    }
  }

  private async sentencesOfLine(
    { line, start: offset }: { line: string; start: number },
    request: Request,
    longest: number,
  ): Promise<FoundSentence[]> {
    const found: FoundSentence[] = [];
    for await (const some of this.sentences(line, { ...request, until: undefined }, longest)) {
      for (const each of some) found.push({ ...each, start: offset + each.start, end: offset + each.end });
    }
    return found;
  }

  /** For each of all the units, the log odds that a sentence ends after it. */
  private ends(encoding: Encoding, { labels, listed }: Boundaries): Float32Array {
    const { text, all, units, outputs, shapes } = encoding;
    const ends = new Float32Array(all.length).fill(-Infinity);
    const joined = new Uint8Array(all.length);
    for (let index = 0, seen = 0; index < all.length; index++) {
      if (all[index] !== units[seen]) continue;
      const odds = outputs.ends.data[2 * seen + 1] - outputs.ends.data[2 * seen];
      if (++seen < labels.length && labels[seen] % 3 === INSIDE) joined[index] = 1;
      else ends[index] = odds;
    }
    const { endThreshold, longLines, hideMarks } = this.segmentation;
    if (longLines && units.length > longLines.units) {
      const bonus = logOdds(endThreshold) - logOdds(longLines.endThreshold);
      favourLongLines({ all, units }, ends, longLines.units, bonus);
    }
    if (hideMarks) {
      followMarks(encoding, ends);
    } else {
      const quoted = quotations(text, all, shapes);
      followShapes(encoding, { joined, quoted }, ends);
      keepQuotationsWhole(quoted, ends);
    }
    for (let index = 0, next = 0; next < listed.length; index++) {
      const first = units[listed[next].first];
      const last = units[listed[next].last];
      if (all[index].start < first.start) continue;
      // The stop in a name such as モーニング娘。 ends no sentence.
      if (all[index] !== last || (last !== first && isMark(last.key))) ends[index] = -Infinity;
      if (all[index] === last) next++;
    }
    return ends;
  }
}
