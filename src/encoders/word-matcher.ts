import { NO_NODE, ROOT, type WordTable } from "../lexicon/trie.js";
import { FIRST_CAPACITY } from "../memory/first-capacity.js";
import { memoizeKeys } from "../memory/memoize.js";
import type { Units } from "../tokenizer/units/unit.js";

const UNKNOWN_COST = 24;
const SPACE = 0x20;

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

/** For the cheapest cut that ends with each unit: its cost, and its last word's first unit and node. */
const SEARCH_COLUMNS = ["best", "lastStart", "lastNode"] as const;
type Columns = LexiconFeatures & Record<(typeof SEARCH_COLUMNS)[number], Int32Array>;

function emptyColumns(size: number): Columns {
  const names = ["unitVector", "wordVector", "wordClass", "wordCost", "matches", ...SEARCH_COLUMNS] as const;
  return Object.fromEntries(names.map((name) => [name, new Int32Array(size)])) as unknown as Columns;
}

/**
 * Finds the words in a text, and its cheapest cut. The columns may be longer than the units, and the next call
 * overwrites them. In the search, the root stands for a unit that is no word.
 */
export function wordMatcher({
  trie,
  classes,
  costs,
  vectorRows,
  longest,
}: WordTable): (units: Units) => LexiconFeatures {
  const nodeOf = memoizeKeys((key) => trie.find(key));
  let columns = emptyColumns(FIRST_CAPACITY);

  return ({ length, keys, spaced }) => {
    if (length > columns.best.length) columns = emptyColumns(2 * length);
    const { unitVector, wordVector, wordClass, wordCost, matches, best, lastStart, lastNode } = columns;
    for (let unit = 0; unit < length; unit++) {
      matches[unit] = 0;
      best[unit] = 2 ** 31 - 1;
    }
    for (let start = 0; start < length; start++) {
      const before = start ? best[start - 1] : 0;
      const end = Math.min(length, start + longest);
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
