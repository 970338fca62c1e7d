import { openSections, packSections, unsigned } from "../lexicon/sections.js";
import { NO_KEY, packTrie, Trie, type TrieArrays, type WordTable } from "../lexicon/trie.js";
import type { UnitCutter } from "../tokenizer/units/unit.js";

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
const MAX_UNITS = 6;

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

/** The ids in `wordClass`, `wordCost` and `matches` are below this. */
export const LEXICON_IDS = 256;

/** Opens what `packWordList` wrote. */
export function openWordList(file: Uint8Array): WordTable {
  const { arrays } = openSections<unknown, WordListArrays>(file);
  const { classes, costs, vectorRows } = arrays;
  return { trie: new Trie(arrays), classes, costs, vectorRows, longest: MAX_UNITS };
}
