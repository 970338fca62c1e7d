import { z } from "zod";
import { integers } from "../memory/slab.js";
import type { UnitCutter, Units } from "../tokenizer/units/unit.js";

export interface LexiconEntry {
  word: string;
  count: number;
  /** Any grouping of the words, such as a part of speech. */
  wordClass: string;
  vector?: number[];
}

/** A word list, packed to keep `model.json` small. */
export const lexiconSchema = z.strictObject({
  /** The words' keys, between bars. The first `vectors` of them have rows 1 to `vectors` in the table of vectors. */
  words: z.string(),
  vectors: z.int().nonnegative(),
  /** A digit for each word: its class, and its cost, which is minus the logarithm of its frequency. */
  classes: z.string(),
  costs: z.string(),
});
export type Lexicon = z.infer<typeof lexiconSchema>;

/** Digits are the characters from # to Z. */
const ZERO = 35;
const DIGITS = 56;
const UNKNOWN_COST = 24;
const MAX_UNITS = 6;

const digit = (value: number): string => String.fromCharCode(ZERO + Math.min(value, DIGITS - 1));
const extended = (key: string, { keys, spaced }: Units, index: number): string =>
  key && spaced[index] ? `${key} ${keys[index]}` : key + keys[index];

/** Packs `entries`, and gives the table of vectors without its row 0. Of two with one key, the first is kept. */
export function packLexicon(entries: LexiconEntry[], cut: UnitCutter): { lexicon: Lexicon; vectors: number[][] } {
  const byKey = new Map<string, LexiconEntry>();
  for (const entry of entries) {
    const units = cut(entry.word);
    const key = units.keys.reduce((sofar, _, index) => extended(sofar, units, index), "");
    if (key && units.length <= MAX_UNITS && !key.includes("|") && !byKey.has(key)) byKey.set(key, entry);
  }
  const kept = [...byKey].sort(([, a], [, b]) => Number(!a.vector) - Number(!b.vector));
  const total = kept.reduce((sum, [, { count }]) => sum + count, 0);
  const classIds = new Map([...new Set(kept.map(([, entry]) => entry.wordClass))].map((name, id) => [name, id + 1]));
  const vectors = kept.flatMap(([, { vector }]) => (vector ? [vector] : []));
  const lexicon = {
    words: kept.map(([key]) => key).join("|"),
    vectors: vectors.length,
    classes: kept.map(([, { wordClass }]) => digit(classIds.get(wordClass) ?? 0)).join(""),
    costs: kept.map(([, { count }]) => digit(Math.round(Math.log(total / count)))).join(""),
  };
  return { lexicon, vectors };
}

/** What a lexicon says of each unit, as ids. A unit's "word" is the one that covers it in the likeliest cut. */
export interface LexiconFeatures {
  /** Rows in the table of vectors, or 0. */
  unitVector: Int32Array;
  wordVector: Int32Array;
  /** Its word's class and cost, each with whether the unit starts and ends that word. */
  wordClass: Int32Array;
  wordCost: Int32Array;
  /** Which lengths (2, 3, 4, more) the words have that start with the unit, and those that end with it. */
  matches: Int32Array;
}

/** The ids in `wordClass`, `wordCost` and `matches` are below this. */
export const LEXICON_IDS = 256;

export function lexiconMatcher({ words, vectors, classes, costs }: Lexicon): (units: Units) => LexiconFeatures {
  const indexOf = new Map<string, number>();
  let longest = 0;
  for (const key of words.split("|")) {
    indexOf.set(key, indexOf.size);
    longest = Math.max(longest, key.length);
  }
  const valueIn = (digits: string, word: number): number => (word < 0 ? 0 : digits.charCodeAt(word) - ZERO);
  const vectorRow = (word: number): number => (word < vectors ? word + 1 : 0);

  return (units) => {
    const column = (): Int32Array => integers(units.length);
    const ids = {
      unitVector: column(),
      wordVector: column(),
      wordClass: column(),
      wordCost: column(),
      matches: column(),
    };
    const { unitVector, wordVector, wordClass, wordCost, matches } = ids;
    // For the cheapest cut that ends with each unit: its cost, and its last word's first unit and index.
    const best = column().fill(2 ** 31 - 1);
    const lastStart = column();
    const lastWord = column();
    for (let start = 0; start < units.length; start++) {
      let key = "";
      for (let last = start; last < Math.min(units.length, start + MAX_UNITS); last++) {
        key = extended(key, units, last);
        if (last > start && key.length > longest) break;
        const word = indexOf.get(key) ?? -1;
        if (last === start) unitVector[start] = vectorRow(word);
        else if (word < 0) continue;
        else {
          const length = 1 << Math.min(last - start - 1, 3);
          matches[start] |= length;
          matches[last] |= length << 4;
        }
        const cost = (start ? best[start - 1] : 0) + (word < 0 ? UNKNOWN_COST : valueIn(costs, word));
        if (cost < best[last]) {
          best[last] = cost;
          lastStart[last] = start;
          lastWord[last] = word;
        }
      }
    }
    for (let last = units.length - 1; last >= 0; last = lastStart[last] - 1) {
      for (let unit = lastStart[last]; unit <= last; unit++) {
        const place = Number(unit === lastStart[last]) + 2 * Number(unit === last);
        wordVector[unit] = vectorRow(lastWord[last]);
        wordClass[unit] = 4 * valueIn(classes, lastWord[last]) + place;
        wordCost[unit] = 4 * valueIn(costs, lastWord[last]) + place;
      }
    }
    return ids;
  };
}
