/** Finds the rows of a table of vectors by their spellings, and by the Han characters in those. */
import { listStarts, unsigned } from "../../lexicon/sections.js";
import { NO_KEY, NO_NODE, packTrie, ROOT, Trie, type TrieArrays } from "../../lexicon/trie.js";

export const NO_ROW = -1;

const FIRST_HAN = 0x4e00;
const HAN_COUNT = 0xa000 - FIRST_HAN;

export interface SpellingArrays extends TrieArrays {
  /** For each node, the last row that is spelled so, plus one, or 0. */
  rows: Uint16Array | Uint32Array;
  /** A list of rows for each Han character. */
  hanCounts: Uint16Array | Uint32Array;
  hanRows: Uint16Array | Uint32Array;
}

/** `lines` has a line for each row, with spaces between its spellings. `count` is how many spellings differ. */
export function packSpellings(lines: readonly string[]): { count: number; arrays: SpellingArrays } {
  const spellings = lines.map((line) => line.split(" "));
  const rowOfKey = spellings.flatMap((each, row) => each.map(() => row));
  const { keyAt, ...trie } = packTrie(spellings.flat());
  const byHan = Array.from({ length: HAN_COUNT }, (): number[] => []);
  lines.forEach((line, row) => {
    for (let at = 0; at < line.length; at++) {
      const han = line.charCodeAt(at) - FIRST_HAN;
      if (han >= 0 && han < HAN_COUNT && byHan[han].at(-1) !== row) byHan[han].push(row);
    }
  });
  const arrays = {
    ...trie,
    rows: unsigned(keyAt.map((key) => (key === NO_KEY ? 0 : rowOfKey[key] + 1))),
    hanCounts: unsigned(byHan.map((rows) => rows.length)),
    hanRows: unsigned(byHan.flat()),
  };
  return { count: keyAt.filter((key) => key !== NO_KEY).length, arrays };
}

export class Spellings {
  private readonly trie: Trie;
  private readonly hanStarts: Int32Array;

  constructor(private readonly arrays: SpellingArrays) {
    this.trie = new Trie(arrays);
    this.hanStarts = listStarts(arrays.hanCounts, 0);
  }

  /** The last row that is spelled as `text` from `start` to `end`, or `NO_ROW`. */
  rowOf(text: string, start = 0, end = text.length): number {
    let node = ROOT;
    for (let at = start; at < end && node !== NO_NODE; at++) node = this.trie.child(node, text.charCodeAt(at));
    return node === NO_NODE ? NO_ROW : this.arrays.rows[node] - 1;
  }

  /** The rows whose spellings hold a Han character, by its code. */
  rowsWith(code: number): Iterable<number> | undefined {
    const han = code - FIRST_HAN;
    if (han < 0 || han >= HAN_COUNT || !this.arrays.hanCounts[han]) return undefined;
    return this.arrays.hanRows.subarray(this.hanStarts[han], this.hanStarts[han + 1]);
  }
}
