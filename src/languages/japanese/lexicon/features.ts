import {
  COST,
  END,
  ENDING,
  Lattice,
  type LatticeUnits,
  PATH_COST,
  PREVIOUS,
  START,
  TEXT_START,
  WORD_FIELDS,
} from "./lattice.js";
import type { Lexicon } from "./lexicon.js";
import { SCRIPTS } from "./scripts.js";

/** A tag's coarse class is 1 more than the place of the first of these that it matches. 0 stands for no word. */
const COARSE_TAGS = [
  /^名詞-固有名詞-人名/,
  /^名詞-固有名詞-地名/,
  /^名詞-固有名詞/,
  /^名詞-数詞/,
  /^名詞/,
  /^動詞/,
  /^形容詞/,
  /^形状詞/,
  /^副詞/,
  /^助詞/,
  /^助動詞/,
  /^接[頭尾]辞/,
  /^(代名詞|連体詞|接続詞)/,
  /^感動詞/,
  /^/,
];
const COARSE_CLASSES = COARSE_TAGS.length + 1;
/** A unit is the first, a middle one or the last of its word, or the whole. */
const POSITIONS = 4;
const COST_BUCKETS = 8;
const COST_BUCKET_WIDTH = 16;
/** Lengths of 1, 2, 3, 4, and 5 or more. */
const LENGTHS = 5;
/** Sets of the lengths 2, 3, 4, and 5 or more. */
const LENGTH_SETS = 16;

const TAG = 0;
const CONNECTION = 1;
const WORD = 2;
const STARTING = 3;
const FINISHING = 4;
export const LEXICON_COLUMNS = 5;

export interface LexiconFeatures {
  /** The ids of a column run from 0 to one less than its number here. */
  rows: number[];
  /** `LEXICON_COLUMNS` ids for each unit, unit after unit. The next call overwrites them. */
  ids(units: LatticeUnits): Int32Array;
}

/**
 * What the lexicon tells a network about each unit. Trained networks depend on every detail. The columns are:
 *
 * 0. the tag of the best path's word, and the unit's position in that word;
 * 1. that word's connection class, which tells conjugated forms and common function words apart;
 * 2. its cost and length, and the coarse class of the best word of another class with the same edges;
 * 3. the lengths of the other words that start at this unit, and the coarse class of the longest;
 * 4. the same for those that end with it.
 */
export function lexiconFeatures(lexicon: Lexicon): LexiconFeatures {
  const { tags, endingTags, endingClasses } = lexicon;
  const lattice = new Lattice(lexicon);
  const coarseTags = tags.map((tag) => 1 + COARSE_TAGS.findIndex((pattern) => pattern.test(tag)));
  const coarse = Uint8Array.from(endingTags, (tag) => coarseTags[tag]);
  let ids = new Int32Array(0);
  /** For each unit: the best path's word, then the best other word in each of the last three columns. */
  let chosen = new Int32Array(0);

  function markBestPath(last: number): void {
    const { words } = lattice;
    for (let word = last; word !== TEXT_START; word = words[word + PREVIOUS]) {
      for (let unit = words[word + START]; unit < words[word + END]; unit++) chosen[unit * LEXICON_COLUMNS] = word;
    }
  }

  function lengthOf(word: number): number {
    return lattice.words[word + END] - lattice.words[word + START];
  }

  function noteOverlap(at: number, word: number, length: number): void {
    const { words } = lattice;
    const held = chosen[at];
    ids[at] |= 1 << (Math.min(length, LENGTHS) - 2);
    const longer = held === TEXT_START ? 1 : length - lengthOf(held);
    if (longer > 0 || (longer === 0 && words[word + COST] < words[held + COST])) chosen[at] = word;
  }

  function markOtherWords(): void {
    const { words, wordsEnd } = lattice;
    for (let word = WORD_FIELDS; word < wordsEnd; word += WORD_FIELDS) {
      if (words[word + ENDING] < SCRIPTS.length) continue;
      const start = words[word + START];
      const end = words[word + END];
      const at = start * LEXICON_COLUMNS;
      const best = chosen[at];
      if (words[best + START] === start && words[best + END] === end) {
        if (coarse[words[word + ENDING]] === coarse[words[best + ENDING]]) continue;
        const held = chosen[at + WORD];
        if (held === TEXT_START || words[word + PATH_COST] < words[held + PATH_COST]) chosen[at + WORD] = word;
      } else if (end - start > 1) {
        noteOverlap(at + STARTING, word, end - start);
        noteOverlap((end - 1) * LEXICON_COLUMNS + FINISHING, word, end - start);
      }
    }
  }

  function coarseClass(word: number): number {
    return word === TEXT_START ? 0 : coarse[lattice.words[word + ENDING]];
  }

  function writeUnit(unit: number): void {
    const { words } = lattice;
    const at = unit * LEXICON_COLUMNS;
    const word = chosen[at];
    const start = words[word + START];
    const ending = words[word + ENDING];
    const position = (unit === start ? 1 : 0) + (unit + 1 === words[word + END] ? 2 : 0);
    const cost = Math.min(COST_BUCKETS - 1, Math.max(0, Math.floor(words[word + COST] / COST_BUCKET_WIDTH)));
    const length = Math.min(LENGTHS, lengthOf(word)) - 1;
    ids[at + TAG] = endingTags[ending] * POSITIONS + position;
    ids[at + CONNECTION] = endingClasses[ending];
    ids[at + WORD] = (cost * LENGTHS + length) * COARSE_CLASSES + coarseClass(chosen[start * LEXICON_COLUMNS + WORD]);
    ids[at + STARTING] = ids[at + STARTING] * COARSE_CLASSES + coarseClass(chosen[at + STARTING]);
    ids[at + FINISHING] = ids[at + FINISHING] * COARSE_CLASSES + coarseClass(chosen[at + FINISHING]);
  }

  const overlaps = LENGTH_SETS * COARSE_CLASSES;
  return {
    rows: [tags.length * POSITIONS, lexicon.classes, COST_BUCKETS * LENGTHS * COARSE_CLASSES, overlaps, overlaps],
    ids(units) {
      const size = units.length * LEXICON_COLUMNS;
      if (size > ids.length) {
        ids = new Int32Array(2 * size);
        chosen = new Int32Array(2 * size);
      }
      ids.fill(0, 0, size);
      chosen.fill(TEXT_START, 0, size);
      markBestPath(lattice.search(units));
      markOtherWords();
      for (let unit = 0; unit < units.length; unit++) writeUnit(unit);
      return ids.subarray(0, size);
    },
  };
}
