/** Sentences and words for a document, whether found or given, each word with the units that it stands on. */
import type { Document, Sentence, Span, Word } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import type { Unit } from "../../tokenizer/units.js";
import type { Request } from "../method.js";
import { argmax, probability, row } from "../network.js";
import { type Layout, layOut, type UnitRange, unitRanges } from "./layout.js";
import { isMark } from "./marks.js";
import { applyRewrites, SAME } from "./rewrites.js";
import { type Segmentation, unitRewrites } from "./segmentation.js";
import { type Encoding, LONGEST_SENTENCE, type Segmenter, trimmed } from "./segmenter.js";

export interface PlacedWord extends UnitRange {
  word: Word;
  /** The tag of its token in the `boundaries` head, if the word was found and not given. */
  tag?: number;
  /** Its place among the words of its token. */
  part: number;
}

/** A sentence ready for the word heads. `words` leaves out hidden marks, so it may be empty. */
export interface Reading extends Encoding {
  sentence: Sentence;
  words: PlacedWord[];
}

/** The most words in a sentence that the user fixed. */
export const MOST_WORDS = 1500;
const MOST_CHARACTERS = 100_000;

/** Fills in the sentences and words that `document` lacks, a sentence at a time. */
export async function* readings(
  segmenter: Segmenter,
  document: Document,
  request: Request,
  mostWords = MOST_WORDS,
): AsyncGenerator<Reading> {
  if (!document.sentences.length) {
    for await (const found of segmenter.sentences(document.text, request, Math.min(mostWords, LONGEST_SENTENCE))) {
      const sentence = { start: found.start, end: found.end, words: [] };
      document.sentences.push(sentence);
      yield findWords(segmenter, found, sentence, request);
    }
    return;
  }
  for (const sentence of document.sentences) {
    checkLength(sentence.end - sentence.start, MOST_CHARACTERS, "characters");
    checkLength(sentence.words.length, mostWords, "words");
    if (sentence.words.length) {
      const layout = layOut(sentence, segmenter.segmentation.spaced);
      const encoding = await segmenter.encode(layout.text, { signal: request.signal });
      const words = placeWords(layout, encoding.units, segmenter.segmentation);
      const seen = new Set(words.map(({ word }) => word));
      for (const word of sentence.words) Object.assign(word, seen.has(word) ? { confidence: 1 } : asMark(word.form));
      yield { ...encoding, sentence, words };
    } else {
      Object.assign(sentence, trimmed(document.text, sentence));
      const encoding = await segmenter.encode(document.text.slice(sentence.start, sentence.end), request);
      const reading = findWords(segmenter, encoding, sentence, request);
      checkLength(sentence.words.length, mostWords, "words");
      yield reading;
    }
  }
}

function checkLength(count: number, limit: number, things: string): void {
  if (count <= limit) return;
  const advice = "Split it, or use --input text, which finds sentence ends.";
  throw new KugiriError("sentence-too-long", `The sentence has ${count} ${things}; the limit is ${limit}. ${advice}`);
}

function asMark(form: string): Pick<Word, "lemma" | "upos" | "confidence"> {
  return { lemma: form, upos: "PUNCT", confidence: 1 };
}

/** Places given words on `units`, for training and for parsing alike. */
export function placeWords(layout: Layout, units: Unit[], { hideMarks }: Segmentation): PlacedWord[] {
  if (!units.length) return [];
  const { text } = layout;
  const tokens = layout.tokens.filter(({ start, end }) => !(hideMarks && isMark(text.slice(start, end))));
  const rewrites = unitRewrites(layout, units);
  return unitRanges(tokens, units).flatMap(({ first, last }, index) => {
    const { words } = tokens[index];
    const parts = words.length > 1 ? spellOut(text, units, rewrites, { first, last }) : [];
    return words.map((word, part) => {
      const range = parts.length === words.length ? parts[part] : { first, last };
      return { word, part, first: range.first, last: range.last };
    });
  });
}

function spellOut(text: string, units: Unit[], rewrites: string[], token: UnitRange): (UnitRange & { form: string })[] {
  const pieces = units.slice(token.first, token.last + 1).map(({ start, end }) => text.slice(start, end));
  const parts = applyRewrites(pieces, rewrites.slice(token.first, token.last + 1));
  return parts.map(({ form, first, last }) => ({ form, first: token.first + first, last: token.first + last }));
}

function findWords(segmenter: Segmenter, encoding: Encoding, sentence: Sentence, request: Request): Reading {
  const { text, all, units, outputs } = encoding;
  const { labels, listed } = segmenter.boundaries(encoding, request);
  const fromDictionary = new Set(listed.map(({ first }) => first));
  const known = segmenter.segmentation.rewrites;
  const rewrites = known.length ? units.map((_, index) => known[argmax(row(outputs.rewrites, index))]) : [];
  const words: PlacedWord[] = [];

  function add(form: string, { start, end }: Span): Word {
    const id = sentence.words.length + 1;
    const word = { id, form, start: sentence.start + start, end: sentence.start + end, feats: {} };
    sentence.words.push(word);
    return word;
  }

  for (let index = 0, first = 0; index < all.length; ) {
    if (all[index] !== units[first]) {
      const mark = all[index++];
      const form = text.slice(mark.start, mark.end);
      Object.assign(add(form, mark), asMark(form));
      continue;
    }
    const tag = Math.floor(labels[first] / 3);
    let last = first;
    while (labels[first] % 3 !== 0 && labels[last + 1] === 3 * tag + 2) last++;
    let confidence = 1;
    const held = fromDictionary.has(first);
    for (let at = first; at <= last && !held; at++) {
      confidence = Math.min(confidence, probability(row(outputs.boundaries, at), labels[at]));
    }
    const span = { start: units[first].start, end: units[last].end };
    const form = text.slice(span.start, span.end);
    const rewritten = !held && rewrites.slice(first, last + 1).some((label) => label !== SAME) && !/\s/.test(form);
    let parts = rewritten ? spellOut(text, units, rewrites, { first, last }) : [];
    if (parts.length > 1) {
      sentence.multiwords ??= [];
      sentence.multiwords.push({ first: sentence.words.length + 1, last: sentence.words.length + parts.length, form });
    } else parts = [{ form, ...(held ? withoutMarks(units, { first, last }) : { first, last }) }];
    parts.forEach((each, part) => {
      const word = add(each.form, span);
      word.confidence = confidence;
      words.push({ word, first: each.first, last: each.last, tag, part });
    });
    index += last + 1 - first;
    first = last + 1;
  }
  return { ...encoding, sentence, words };
}

/** The network has never seen a word that begins or ends in a mark, and would take it for punctuation. */
function withoutMarks(units: Unit[], { first, last }: UnitRange): UnitRange {
  while (first < last && isMark(units[last].key)) last--;
  while (first < last && isMark(units[first].key)) first++;
  return { first, last };
}

/** Lowers a word's confidence to that of one more decision about it. */
export function doubt(word: Word, chance: number): void {
  word.confidence = Math.round(1000 * Math.min(word.confidence ?? 1, chance)) / 1000;
}
