/** Sentences and words for a batch of documents, whether found or given, each word with the units that it stands on. */
import type { Document, Sentence, Span, Word } from "../document/document.js";
import { trimmed } from "../document/white-space.js";
import type { Backbone } from "../encoders/backbone.js";
import type { PlacedWords } from "../encoders/word-encoder.js";
import type { Network } from "../runtime/network.js";
import { bundles, type PlacedSentence, sentenceBundles, textLength } from "./bundles.js";
import { readText } from "./cut-text.js";
import { checkUnits, cutTexts, type Encoding, encodeTexts } from "./encoding.js";
import { LONGEST_SENTENCE } from "./end-scores.js";
import { findWords, type WordRules } from "./found-words.js";
import { placeWords } from "./given-words.js";
import { type Layout, layOut } from "./layout.js";
import { checkLength, MAX_CHARACTERS, MAX_WORDS } from "./limits.js";
import { Reader, type Reading, type SegmentRequest } from "./reader.js";
import { findSentences } from "./running-text.js";
import type { Segmentation } from "./segmentation.js";
import { shapeTagger } from "./shapes/tags.js";
import { wholeSpans } from "./shapes/whole-spans.js";
import { textRules } from "./text-rules.js";

/** A sentence ready for the word heads. */
export interface EncodedSentence {
  sentence: Sentence;
  encoding: Encoding;
  /** It leaves out hidden marks and emoji, so it may be empty. */
  placed: PlacedWords;
}

export class Segmenter {
  private readonly reader: Reader;
  private readonly rules: WordRules;
  /** Absent if the model gives words no UPOS. */
  private readonly tagShape?: ReturnType<typeof shapeTagger>;

  /** `tags` are the model's, as in `Morphology`, if it gives words their UPOS. */
  constructor(segmentation: Segmentation, backbone: Backbone, network: Network, tags?: string[]) {
    const tagShape = tags && shapeTagger(tags, textRules(backbone.language));
    this.tagShape = tagShape;
    this.reader = new Reader(segmentation, backbone, network, tags !== undefined);
    this.rules = {
      rewrites: segmentation.rewrites,
      tagHidden(word, kind) {
        if (kind && tagShape) return tagShape(word, kind);
        word.lemma = word.form;
        word.upos = "PUNCT";
      },
    };
  }

  /**
   * Fills in the sentences and words that the documents lack, and hands them to `work` a batch at a time. After that,
   * the words that are whole spans get the tags of their shapes.
   */
  async annotate(
    documents: readonly Document[],
    request: SegmentRequest,
    work: (batch: EncodedSentence[]) => Promise<void> | void,
    maxWords = MAX_WORDS,
  ): Promise<void> {
    const finish = async (batch: EncodedSentence[]): Promise<void> => {
      await work(batch);
      for (const encoded of batch) if (encoded.encoding.shapes.size) this.tagShapes(encoded);
    };
    const raw = documents.filter(({ sentences }) => !sentences.length);
    if (raw.length < documents.length) {
      for (const bundle of sentenceBundles(documents)) await finish(await this.encode(bundle, request, maxWords));
    }
    for (const bundle of bundles(raw, textLength)) {
      const texts = bundle.map(({ text }) => text);
      for await (const found of findSentences(texts, this.reader, request, Math.min(maxWords, LONGEST_SENTENCE))) {
        const batch = found.map(({ owner, start, end, reading }) => {
          const sentence = { start, end, words: [] };
          bundle[owner].sentences.push(sentence);
          return this.withFoundWords(sentence, reading);
        });
        await finish(batch);
      }
    }
  }

  /** Encodes sentences whose edges are given, and finds the words of those that have none. */
  async encode(
    batch: readonly PlacedSentence[],
    request: SegmentRequest,
    maxWords = MAX_WORDS,
  ): Promise<EncodedSentence[]> {
    const checkWords = ({ words }: Sentence): void => checkLength(words.length, maxWords, "words");
    for (const { sentence } of batch) {
      checkLength(sentence.end - sentence.start, MAX_CHARACTERS, "characters");
      checkWords(sentence);
    }
    const worded = batch.map(({ sentence }) => sentence.words.length > 0);
    const given = await this.encodeWorded(
      batch.filter((_, index) => worded[index]),
      request,
    );
    const found = await this.encodeRaw(
      batch.filter((_, index) => !worded[index]),
      request,
    );
    for (const { sentence } of found) checkWords(sentence);
    let [nextGiven, nextFound] = [0, 0];
    return worded.map((isGiven) => (isGiven ? given[nextGiven++] : found[nextFound++]));
  }

  private async encodeRaw(batch: PlacedSentence[], request: SegmentRequest): Promise<EncodedSentence[]> {
    const spans = batch.map(({ text, sentence }) => ({ text, ...trimmed(text, sentence) }));
    const cuts = await this.reader.cut(spans, request);
    checkUnits(cuts);
    return (await this.reader.read(cuts, request)).map((reading, index) => {
      const { start, end } = spans[index];
      return this.withFoundWords(Object.assign(batch[index].sentence, { start, end }), reading);
    });
  }

  private async encodeWorded(batch: PlacedSentence[], request: SegmentRequest): Promise<EncodedSentence[]> {
    const { segmentation, backbone, hiding } = this.reader;
    const layouts = batch.map(({ sentence }) => layOut(sentence, segmentation.spaced));
    const texts = layouts.map(({ text, tokens }) => {
      const tokenEnds = new Map(tokens.map(({ start, end }) => [start, end]));
      const isToken = ({ start, end }: Span): boolean => tokenEnds.get(start) === end;
      return readText(text, backbone.language, wholeSpans(text).filter(isToken));
    });
    const cuts = await cutTexts(backbone, texts, hiding);
    checkUnits(cuts);
    return (await encodeTexts(this.reader, cuts, request)).map((encoding, index) => {
      return { sentence: batch[index].sentence, encoding, placed: this.placeGiven(layouts[index], encoding) };
    });
  }

  private withFoundWords(sentence: Sentence, reading: Reading): EncodedSentence {
    return { sentence, encoding: reading.encoding, placed: findWords(reading, sentence, this.rules) };
  }

  private placeGiven({ text, tokens }: Layout, { visibleUnits, shapes }: Encoding): PlacedWords {
    const hidden = new Map(shapes);
    for (let unit = 0; hidden.size && unit < visibleUnits.length; unit++) hidden.delete(visibleUnits.starts[unit]);
    const visible = tokens.filter(({ start }) => !hidden.has(start));
    const placed = placeWords({ text, tokens: visible }, visibleUnits, this.reader.segmentation);
    const seen = new Set<Word>(placed.words);
    for (const { words, start } of tokens) {
      for (const word of words) {
        word.confidence = 1;
        if (!seen.has(word)) this.rules.tagHidden(word, hidden.get(start));
      }
    }
    return placed;
  }

  private tagShapes({ encoding: { shapes, visibleUnits }, placed: { words, first, last } }: EncodedSentence): void {
    for (let index = 0; index < words.length; index++) {
      const kind = first[index] === last[index] && shapes.get(visibleUnits.starts[first[index]]);
      if (kind) this.tagShape?.(words[index], kind);
    }
  }
}
