/** Sentences and tagged words by the linear models, under the same rules as the parser's. */
import type { Sentence, Span, Word } from "../document/document.js";
import { trimmed } from "../document/white-space.js";
import type { PlacedWords } from "../encoders/placed-words.js";
import { tagger } from "../layers/words/morphology.js";
import { chanceOf, SURE, WEIGHT_SCALE } from "../linear/classifier.js";
import { FIRST_CAPACITY } from "../memory/first-capacity.js";
import { floats, integers } from "../memory/slab.js";
import { type Boundaries, decodeBoundaries, type EdgeDecoder } from "../segment/boundaries.js";
import { type CutText, readText } from "../segment/cut-text.js";
import type { Dictionary } from "../segment/dictionary.js";
import { chooseEnds, endScores, LONGEST_SENTENCE } from "../segment/end-scores.js";
import { forcesNoEnd } from "../segment/endings.js";
import { findWords, type WordEvidence } from "../segment/found-words.js";
import { placeGiven, readGiven } from "../segment/given-words.js";
import { layOut } from "../segment/layout.js";
import { checkLength, checkSentence, checkUnits, MAX_WORDS } from "../segment/limits.js";
import { nextWindow, settledUnits, spansBetween } from "../segment/windows.js";
import { BEGIN, FREE, INSIDE, JOINED } from "../segment/word-edges.js";
import { type WordRules, wordRules } from "../segment/word-rules.js";
import { chooseRewrites, chooseTags, NO_END, PADDING, scoreEnd, WordFeatures } from "./choices.js";
import { FrontEnd, type SharedParts } from "./front-end.js";
import type { LinearModel } from "./model.js";
import { splitSentence } from "./split-sentence.js";

interface Found {
  cut: CutText;
  boundaries: Boundaries;
  placed: PlacedWords;
}

export class WordFinder implements EdgeDecoder, WordEvidence {
  rewrites: string[] | undefined;
  /** For each visible unit, the score of the edge before it as it was decided. */
  private margins = new Int32Array(FIRST_CAPACITY);
  private readonly frontEnd: FrontEnd;
  private readonly words = new WordFeatures();
  private readonly rules: WordRules;
  private readonly setTag: ReturnType<typeof tagger>;

  constructor(
    private readonly model: LinearModel,
    private readonly shared: SharedParts,
    private readonly dictionary?: Dictionary,
  ) {
    const { morphology } = model.settings;
    this.frontEnd = new FrontEnd(model.settings, shared, dictionary);
    this.rules = wordRules(shared.language, morphology.tags);
    this.setTag = tagger(morphology);
  }

  /** The sentences of running text, each after `finish` has had its words. A line break ends one. Linear time. */
  findSentences(text: string, finish: (words: Word[]) => void, span?: Span): Sentence[] {
    const sentences: Sentence[] = [];
    for (let window = nextWindow(text, span?.start ?? 0); window; ) {
      if (span && window.start >= span.end && sentences.length) break;
      const { start, end, open } = window;
      const whole: Sentence = { start, end, words: [] };
      const found = this.findWords(text, whole);
      const settled = settledUnits(window, found.cut.units);
      if (open && settled < LONGEST_SENTENCE) {
        window = nextWindow(text, start, 2 * (end - start));
        continue;
      }
      let done = sentences.length;
      const spans = this.findEnds(found, start, settled);
      if (!spans) sentences.push(whole);
      else for (const sentence of splitSentence(whole, spans)) sentences.push(this.withOwnWords(text, sentence));
      while (done < sentences.length) finish(sentences[done++].words);
      window = nextWindow(text, open ? sentences[sentences.length - 1].end : end);
    }
    return sentences;
  }

  /** Tags a sentence whose edges are given, and finds its words if it has none. */
  fill(text: string, sentence: Sentence): void {
    checkSentence(sentence, MAX_WORDS);
    if (sentence.words.length) {
      const { segmentation } = this.model.settings;
      const layout = layOut(sentence, segmentation.spaced);
      const cut = this.frontEnd.read(readGiven(layout, this.shared.language));
      checkUnits(cut);
      this.tag(cut, placeGiven(layout, cut, segmentation, this.rules));
    } else {
      checkUnits(this.findWords(text, Object.assign(sentence, trimmed(text, sentence))).cut);
      checkLength(sentence.words.length, MAX_WORDS, "words");
    }
  }

  labels(edges: Int32Array): Int32Array {
    const { scores } = this.model.edges;
    const { length } = edges;
    const labels = integers(length);
    if (length >= this.margins.length) this.margins = new Int32Array(2 * length + 1);
    const { margins } = this;
    for (let unit = 1; unit < length; unit++) {
      const edge = edges[unit];
      const score = edge === FREE ? scores[unit] : edge === JOINED ? -SURE : SURE;
      labels[unit] = score >= 0 ? BEGIN : INSIDE;
      margins[unit] = Math.abs(score);
    }
    labels[0] = BEGIN;
    margins[0] = margins[length] = SURE;
    return labels;
  }

  startChance(unit: number): number {
    // It is asked only where `labels` joined two units.
    return chanceOf(-this.margins[unit]);
  }

  wordChance(first: number, last: number): number {
    let least = SURE;
    for (let unit = first; unit <= last + 1; unit++) least = Math.min(least, this.margins[unit]);
    return chanceOf(least);
  }

  private findWords(text: string, sentence: Sentence): Found {
    const { frontEnd, model } = this;
    const cut = frontEnd.read(readText(text.slice(sentence.start, sentence.end), this.shared.language));
    model.edges.score(frontEnd.features);
    const boundaries = decodeBoundaries(cut, frontEnd.edgesOf(cut), this, this.dictionary);
    const known = model.settings.segmentation.rewrites;
    if (known.length) this.rewrites = chooseRewrites(model.rewrites, frontEnd.features).map((label) => known[label]);
    const placed = findWords(cut, boundaries, this, sentence, this.rules);
    this.tag(cut, placed);
    return { cut, boundaries, placed };
  }

  /** An overlong sentence may be cut inside a word. The sentences on both sides are then read again, each alone. */
  private withOwnWords(text: string, sentence: Sentence): Sentence {
    const { start, end, words } = sentence;
    if (words[0]?.start === start && words[words.length - 1].end === end) return sentence;
    const alone = { start, end, words: [] };
    this.findWords(text, alone);
    return alone;
  }

  private tag(cut: CutText, placed: PlacedWords): void {
    chooseTags(this.model.tags, this.frontEnd.features, placed, this.words);
    const { tags, leads } = this.words;
    const { words } = placed;
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      const lead = leads[index + PADDING];
      this.setTag(word, tags[index + PADDING] - 1);
      if (lead < SURE) word.confidence = Math.min(word.confidence ?? 1, chanceOf(lead));
    }
    this.rules.tagShapes(cut, placed);
  }

  /** The sentences among the first `settled` units, or nothing if the passage is plainly one sentence. */
  private findEnds({ cut, boundaries, placed }: Found, offset: number, settled: number): Span[] | undefined {
    const { units, visibleUnits } = cut;
    const { first, last } = placed;
    const { leads: scores } = this.words;
    let highest = NO_END;
    for (let index = 0; index < first.length - 1; index++) {
      scores[index] = scoreEnd(this.model.ends, this.words, index, visibleUnits.spaced[first[index + 1]]);
      highest = Math.max(highest, scores[index]);
    }
    const isPlain = settled === units.length && settled < LONGEST_SENTENCE && visibleUnits === units;
    if (isPlain && highest <= 0 && forcesNoEnd(cut)) return undefined;
    const data = floats(2 * visibleUnits.length);
    for (let index = 0; index < first.length - 1; index++) data[2 * last[index] + 1] = scores[index] / WEIGHT_SCALE;
    const { segmentation } = this.model.settings;
    const ends = endScores(cut, { data, dims: [visibleUnits.length, 2] }, boundaries, segmentation);
    return spansBetween(offset, units, chooseEnds(ends, segmentation, { settled, longest: LONGEST_SENTENCE }));
  }
}
