import { openSections, packSections, unsigned } from "../lexicon/sections.js";
import { NO_KEY, NO_NODE, packTrie, ROOT, Trie, type TrieArrays } from "../lexicon/trie.js";
import { memoizeKeys } from "../memory/memoize.js";
import type { UnitCutter, Units } from "../tokenizer/units/unit.js";

export interface LexiconEntry {
  word: string;
  count: number;
  /** Any grouping of the words, such as a part of speech. */
  wordClass: string;
  vector?: number[];
}

export const WORD_LIST_FILE = "word-list.bin";

/** Words by their keys. The first `vectors` of them have rows 1 to `vectors` in the table of vectors. */
export interface WordList {
  keys: string[];
  vectors: number;
  /** Above 0. */
  classes: ArrayLike<number>;
  /** Minus the logarithm of each word's frequency. */
  costs: ArrayLike<number>;
}

/** What the list says of the word that ends at each node of the trie. All three are 0 where none does. */
interface WordListArrays extends TrieArrays {
  classes: Uint8Array;
  costs: Uint8Array;
  vectorRows: Uint16Array | Uint32Array;
}

const MAX_CLASS = 55;
const MAX_COST = 55;
const UNKNOWN_COST = 24;
const MAX_UNITS = 6;
const SPACE = 0x20;

export function packWordList({ keys, vectors, classes, costs }: WordList): Uint8Array {
  const { keyAt, ...trie } = packTrie(keys);
  const byNode = (values: ArrayLike<number>): Uint8Array =>
    new Uint8Array(keyAt.map((key) => (key === NO_KEY ? 0 : values[key])));
  const vectorRows = unsigned(keyAt.map((key) => (key < vectors ? key + 1 : 0)));
  const arrays = { ...trie, classes: byNode(classes), costs: byNode(costs), vectorRows } satisfies WordListArrays;
  return packSections({}, arrays);
}

/** Packs `entries`, and gives the table of vectors without its row 0. Of two with one key, the first is kept. */
export function packLexicon(entries: LexiconEntry[], cut: UnitCutter): { file: Uint8Array; vectors: number[][] } {
  const byKey = new Map<string, LexiconEntry>();
  for (const entry of entries) {
    const { length, keys, spaced } = cut(entry.word);
    const key = keys.map((each, index) => (index && spaced[index] ? ` ${each}` : each)).join("");
    if (key && length <= MAX_UNITS && !byKey.has(key)) byKey.set(key, entry);
  }
  const kept = [...byKey].sort(([, a], [, b]) => Number(!a.vector) - Number(!b.vector));
  const total = kept.reduce((sum, [, { count }]) => sum + count, 0);
  const classIds = new Map([...new Set(kept.map(([, entry]) => entry.wordClass))].map((name, id) => [name, id + 1]));
  const vectors = kept.flatMap(([, { vector }]) => (vector ? [vector] : []));
  const file = packWordList({
    keys: kept.map(([key]) => key),
    vectors: vectors.length,
    classes: kept.map(([, { wordClass }]) => Math.min(classIds.get(wordClass) as number, MAX_CLASS)),
    costs: kept.map(([, { count }]) => Math.min(Math.round(Math.log(total / count)), MAX_COST)),
  });
  return { file, vectors };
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

/** For the cheapest cut that ends with each unit: its cost, and its last word's first unit and node. */
const SEARCH_COLUMNS = ["best", "lastStart", "lastNode"] as const;
type Columns = LexiconFeatures & Record<(typeof SEARCH_COLUMNS)[number], Int32Array>;

function emptyColumns(size: number): Columns {
  const names = ["unitVector", "wordVector", "wordClass", "wordCost", "matches", ...SEARCH_COLUMNS] as const;
  return Object.fromEntries(names.map((name) => [name, new Int32Array(size)])) as unknown as Columns;
}

/**
 * Opens what `packWordList` wrote. The columns may be longer than the units, and the next call overwrites them. In the
 * search, the root stands for a unit that is no word.
 */
export function lexiconMatcher(file: Uint8Array): (units: Units) => LexiconFeatures {
  const { arrays } = openSections<unknown, WordListArrays>(file);
  const { classes, costs, vectorRows } = arrays;
  const trie = new Trie(arrays);
  const nodeOf = memoizeKeys((key) => trie.find(key));
  let columns = emptyColumns(0);

  return ({ length, keys, spaced }) => {
    if (length > columns.best.length) columns = emptyColumns(2 * length);
    const { unitVector, wordVector, wordClass, wordCost, matches, best, lastStart, lastNode } = columns;
    for (let unit = 0; unit < length; unit++) {
      matches[unit] = 0;
      best[unit] = 2 ** 31 - 1;
    }
    for (let start = 0; start < length; start++) {
      const before = start ? best[start - 1] : 0;
      const end = Math.min(length, start + MAX_UNITS);
      for (let last = start, node = ROOT; last < end && node !== NO_NODE; last++) {
        if (last > start && spaced[last]) node = trie.child(node, SPACE);
        node = last === start ? nodeOf(keys[last]) : trie.follow(node, keys[last]);
        const word = node !== NO_NODE && classes[node] ? node : ROOT;
        if (last === start) unitVector[start] = vectorRows[word];
        else if (word === ROOT) continue;
        else {
          const lengthBit = 1 << Math.min(last - start - 1, 3);
          matches[start] |= lengthBit;
          matches[last] |= lengthBit << 4;
        }
        const cost = before + (word === ROOT ? UNKNOWN_COST : costs[word]);
        if (cost < best[last]) {
          best[last] = cost;
          lastStart[last] = start;
          lastNode[last] = word;
        }
      }
    }
    for (let last = length - 1; last >= 0; last = lastStart[last] - 1) {
      const word = lastNode[last];
      for (let unit = lastStart[last]; unit <= last; unit++) {
        const place = Number(unit === lastStart[last]) + 2 * Number(unit === last);
        wordVector[unit] = vectorRows[word];
        wordClass[unit] = 4 * classes[word] + place;
        wordCost[unit] = 4 * costs[word] + place;
      }
    }
    return columns;
  };
}
