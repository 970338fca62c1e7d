/** Makes a raw sentence's words from the labels of its units. */
import type { Sentence, Word } from "../document/document.js";
import { noPlacedWords, type PlacedWords, placeWord } from "../encoders/word-encoder.js";
import { bestLabel, labelChance } from "../runtime/network.js";
import { isVisible } from "./cut-text.js";
import { isMark } from "./marks.js";
import type { Reading } from "./reader.js";
import { SAME, spellOut } from "./rewrites.js";
import type { ShapeKind } from "./shapes/whole-spans.js";

export interface WordRules {
  /** See rewrites.ts. */
  rewrites: string[];
  /** Tags a word that the network did not see: an emoji or a face of that `kind`, or else a mark. */
  tagHidden(word: Word, kind?: ShapeKind): void;
}

/** Adds the words to `sentence`, and returns those that the network sees. */
export function findWords({ encoding, boundaries }: Reading, sentence: Sentence, rules: WordRules): PlacedWords {
  const { text, units, visibleUnits, outputs, shapes } = encoding;
  const { starts, ends, keys } = visibleUnits;
  const { labels, listed } = boundaries;
  const known = rules.rewrites;
  const rewrites = known.length ? keys.map((_, index) => known[bestLabel(outputs.rewrites, index)]) : undefined;
  const placed = noPlacedWords();

  for (let index = 0, first = 0, nextListed = 0; index < units.length; ) {
    if (!isVisible(encoding, index, first)) {
      const start = units.starts[index];
      const end = units.ends[index++];
      rules.tagHidden(addWord(sentence, text.slice(start, end), start, end, 1), shapes.get(start));
      continue;
    }
    const place = labels[first] % 3;
    let last = first;
    while (place !== 0 && last + 1 < labels.length && labels[last + 1] === labels[first] - place + 2) last++;
    while (nextListed < listed.length && listed[nextListed].first < first) nextListed++;
    const isListed = nextListed < listed.length && listed[nextListed].first === first;
    const held = isListed || (first === last && shapes.size > 0 && shapes.has(starts[first]));
    let confidence = 1;
    for (let at = first; at <= last && !held; at++) {
      confidence = Math.min(confidence, labelChance(outputs.boundaries, at, labels[at]));
    }
    const start = starts[first];
    const end = ends[last];
    const form = text.slice(start, end);
    const rewritten = !held && rewrites?.slice(first, last + 1).some((label) => label !== SAME) && !/\s/.test(form);
    const parts = rewrites && rewritten ? spellOut(text, visibleUnits, rewrites, { first, last }) : undefined;
    if (parts && parts.length > 1) {
      sentence.multiwords ??= [];
      sentence.multiwords.push({ first: sentence.words.length + 1, last: sentence.words.length + parts.length, form });
      for (const [part, each] of parts.entries()) {
        placeWord(placed, addWord(sentence, each.form, start, end, confidence), each.first, each.last, part);
      }
    } else {
      // The network has never seen a word that begins or ends in a mark, and would take it for punctuation.
      let from = first;
      let to = last;
      while (held && from < to && isMark(keys[to])) to--;
      while (held && from < to && isMark(keys[from])) from++;
      placeWord(placed, addWord(sentence, form, start, end, confidence), from, to, 0);
    }
    while (placed.tags.length < placed.words.length) placed.tags.push((labels[first] - place) / 3);
    index += last + 1 - first;
    first = last + 1;
  }
  return placed;
}

/** `start` and `end` count from the start of the sentence. */
function addWord(sentence: Sentence, form: string, start: number, end: number, confidence: number): Word {
  const { words, start: offset } = sentence;
  // V8 makes two flat literals much faster than a nested one.
  const feats = {};
  const word = { id: words.length + 1, form, start: offset + start, end: offset + end, feats, confidence };
  words.push(word);
  return word;
}

/** Lowers a word's confidence to that of one more decision about it. */
export function lowerConfidence(word: Word, chance: number): void {
  word.confidence = Math.round(1000 * Math.min(word.confidence ?? 1, chance)) / 1000;
}
