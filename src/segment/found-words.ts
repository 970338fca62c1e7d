/** Makes a raw sentence's words from the labels of its units. */
import type { Sentence, Word } from "../document/document.js";
import { noPlacedWords, type PlacedWords, placeWord } from "../encoders/placed-words.js";
import { bestLabel, labelChance } from "../runtime/network.js";
import type { Boundaries } from "./boundaries.js";
import { type CutText, isVisible } from "./cut-text.js";
import { isMark } from "./marks.js";
import type { Reading } from "./reader.js";
import { SAME, spellOut } from "./rewrites.js";
import type { WordRules } from "./word-rules.js";

/** What a model says of one text, beside its boundaries. */
export interface WordEvidence {
  /** A label for each visible unit, if the model has multiword tokens; see rewrites.ts. */
  rewrites: string[] | undefined;
  /** The probability of the least certain decision that made these visible units a token. */
  wordChance(first: number, last: number): number;
}

/** `known` are the labels of the `rewrites` head. */
export function networkEvidence(
  { encoding: { outputs, visibleUnits }, boundaries }: Reading,
  known: string[],
): WordEvidence {
  return {
    rewrites: known.length ? visibleUnits.keys.map((_, unit) => known[bestLabel(outputs.rewrites, unit)]) : undefined,
    wordChance(first, last) {
      let least = 1;
      for (let unit = first; unit <= last; unit++) {
        least = Math.min(least, labelChance(outputs.boundaries, unit, boundaries.labels[unit]));
      }
      return least;
    },
  };
}

/** Adds the words to `sentence`, and returns those that the model sees. */
export function findWords(
  cut: CutText,
  boundaries: Boundaries,
  evidence: WordEvidence,
  sentence: Sentence,
  rules: WordRules,
): PlacedWords {
  const { text, units, visibleUnits, shapes } = cut;
  const { starts, ends, keys } = visibleUnits;
  const { labels, listed } = boundaries;
  const { rewrites } = evidence;
  const placed = noPlacedWords();

  for (let index = 0, first = 0, nextListed = 0; index < units.length; ) {
    if (!isVisible(cut, index, first)) {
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
    const confidence = held ? 1 : evidence.wordChance(first, last);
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
