/** Sentences and words for a batch of documents, whether found or given, each word with the units that it stands on. */
import type { Document, Sentence } from "../document/document.js";
import { trimmed } from "../document/white-space.js";
import type { Backbone } from "../encoders/backbone.js";
import type { PlacedWords } from "../encoders/placed-words.js";
import type { Network } from "../runtime/network.js";
import { bundles, type PlacedSentence, sentenceBundles, textLength } from "./bundles.js";
import { cutTexts, type Encoding, encodeTexts } from "./encoding.js";
import { LONGEST_SENTENCE } from "./end-scores.js";
import { findWords, networkEvidence } from "./found-words.js";
import { placeGiven, readGiven } from "./given-words.js";
import { layOut } from "./layout.js";
import { checkLength, checkSentence, checkUnits, MAX_WORDS } from "./limits.js";
import { Reader, type Reading, type SegmentRequest } from "./reader.js";
import { findSentences } from "./running-text.js";
import type { Segmentation } from "./segmentation.js";
import { type WordRules, wordRules } from "./word-rules.js";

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

  /** `tags` are the model's, as in `Morphology`, if it gives words their UPOS. */
  constructor(segmentation: Segmentation, backbone: Backbone, network: Network, tags?: string[]) {
    this.reader = new Reader(segmentation, backbone, network, tags !== undefined);
    this.rules = wordRules(backbone.language, tags);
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
      for (const { encoding, placed } of batch) this.rules.tagShapes(encoding, placed);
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
    for (const { sentence } of batch) checkSentence(sentence, maxWords);
    const worded = batch.map(({ sentence }) => sentence.words.length > 0);
    const given = await this.encodeWorded(
      batch.filter((_, index) => worded[index]),
      request,
    );
    const found = await this.encodeRaw(
      batch.filter((_, index) => !worded[index]),
      request,
    );
    for (const { sentence } of found) checkLength(sentence.words.length, maxWords, "words");
    let [nextGiven, nextFound] = [0, 0];
    return worded.map((isGiven) => (isGiven ? given[nextGiven++] : found[nextFound++]));
  }

  private async encodeRaw(batch: PlacedSentence[], request: SegmentRequest): Promise<EncodedSentence[]> {
    const spans = batch.map(({ text, sentence }) => ({ text, ...trimmed(text, sentence) }));
    const cuts = await this.reader.cut(spans, request);
    cuts.forEach(checkUnits);
    return (await this.reader.read(cuts, request)).map((reading, index) => {
      const { start, end } = spans[index];
      return this.withFoundWords(Object.assign(batch[index].sentence, { start, end }), reading);
    });
  }

  private async encodeWorded(batch: PlacedSentence[], request: SegmentRequest): Promise<EncodedSentence[]> {
    const { segmentation, backbone, hiding } = this.reader;
    const layouts = batch.map(({ sentence }) => layOut(sentence, segmentation.spaced));
    const cuts = await cutTexts(
      backbone,
      layouts.map((layout) => readGiven(layout, backbone.language)),
      hiding,
    );
    cuts.forEach(checkUnits);
    return (await encodeTexts(this.reader, cuts, request)).map((encoding, index) => {
      return {
        sentence: batch[index].sentence,
        encoding,
        placed: placeGiven(layouts[index], encoding, segmentation, this.rules),
      };
    });
  }

  private withFoundWords(sentence: Sentence, reading: Reading): EncodedSentence {
    const { encoding, boundaries } = reading;
    const evidence = networkEvidence(reading, this.reader.segmentation.rewrites);
    return { sentence, encoding, placed: findWords(encoding, boundaries, evidence, sentence, this.rules) };
  }
}
