import { NO_NODE, ROOT } from "../../../lexicon/trie.js";
import { COST_OFFSET, type Lexicon, startBit } from "./lexicon.js";
import { DIGITS, KATAKANA, LETTERS, scriptOf } from "./scripts.js";

/** What the lattice reads of the units. Their keys are in NFKC. */
export interface LatticeUnits {
  length: number;
  keys: readonly string[];
  spaced: ArrayLike<number>;
}

/** The fields of a word in `Lattice.words`. `START` and `END` count units; `ENDING` is a place among the lexicon's. */
export const START = 0;
export const END = 1;
export const ENDING = 2;
export const COST = 3;
/** The cost of the best path that ends with this word, and the word before it there. */
export const PATH_COST = 4;
export const PREVIOUS = 5;
/** Links the words that end at one place. */
const NEXT_WITH_END = 6;
export const WORD_FIELDS = 7;

/** The word that stands before the text. */
export const TEXT_START = 0;
const NO_WORD = -1;
const NO_EDGE = -1;
const EDGE_CLASS = 0;
/** A path that costs this much more than the best to the same place is dropped. */
const BEAM = 64;
const LONGEST_UNKNOWN_KATAKANA = 24;
const SPACE = 0x20;
const PATH_BITS = 16;
const PATH_MASK = (1 << PATH_BITS) - 1;

/** Every word of the lexicon in a text, and the cheapest path through them (Viterbi). Its arrays are reused. */
export class Lattice {
  /** A word is named by its offset here. They are in the order of their starts. */
  words = new Int32Array(1024 * WORD_FIELDS);
  wordsEnd = 0;
  /** The units' keys, with a space where the text has one and at the end. */
  private codes = new Uint16Array(0);
  /** For each place in `codes`: the number of units before it if a word may end there, or else `NO_EDGE`. */
  private edges = new Int32Array(0);
  private unitStarts = new Int32Array(0);
  private lastWithEnd = new Int32Array(0);
  /** The paths that reach the present place, at most one for each class. */
  private readonly pathWords: Int32Array;
  private readonly pathClasses: Int32Array;
  /** How much each costs beyond `leastCost`, and in the low bits its own number, so that one minimum finds both. */
  private readonly pathRanks: Int32Array;
  private paths = 0;
  private leastCost = 0;
  /** For each class, one more than the number of its path. It is all zeros between two places. */
  private readonly pathOfClass: Int32Array;

  constructor(readonly lexicon: Lexicon) {
    this.pathWords = new Int32Array(lexicon.classes);
    this.pathClasses = new Int32Array(lexicon.classes);
    this.pathRanks = new Int32Array(lexicon.classes);
    this.pathOfClass = new Int32Array(lexicon.classes);
  }

  /** Returns the last word of the best path, from which `PREVIOUS` leads back to `TEXT_START`. */
  search(units: LatticeUnits): number {
    this.read(units);
    this.wordsEnd = WORD_FIELDS;
    this.pathWords[0] = TEXT_START;
    this.pathClasses[0] = EDGE_CLASS;
    this.pathRanks[0] = 0;
    this.paths = 1;
    this.leastCost = 0;
    for (let start = 0; start < units.length; start++) {
      if (this.paths > 0) {
        const before = this.wordsEnd;
        this.addKnownWords(start);
        this.addUnknownWord(start, this.wordsEnd > before);
        this.connect(before);
      }
      this.gatherPaths(start + 1);
    }
    return this.pathWords[this.bestRankBefore(EDGE_CLASS) & PATH_MASK];
  }

  private read(units: LatticeUnits): void {
    let size = 2;
    const { keys, spaced } = units;
    for (let index = 0; index < units.length; index++) size += keys[index].length + 1;
    if (size > this.codes.length) {
      this.codes = new Uint16Array(2 * size);
      this.edges = new Int32Array(2 * size);
      this.unitStarts = new Int32Array(size);
      this.lastWithEnd = new Int32Array(size);
    }
    const { codes, edges } = this;
    edges.fill(NO_EDGE, 0, size);
    this.lastWithEnd.fill(NO_WORD, 0, units.length + 1);
    let at = 0;
    let previousScript = -1;
    for (let index = 0; index < units.length; index++) {
      const key = keys[index];
      const script = scriptOf(key.charCodeAt(0));
      if (spaced[index]) codes[at++] = SPACE;
      else if (script === previousScript && (script === DIGITS || script === LETTERS)) edges[at] = NO_EDGE;
      this.unitStarts[index] = at;
      for (let offset = 0; offset < key.length; offset++) codes[at++] = key.charCodeAt(offset);
      edges[at] = index + 1;
      previousScript = script;
    }
    codes[at] = SPACE;
  }

  private addKnownWords(start: number): void {
    const { codes, edges } = this;
    const { trie, firstEntry, entryParadigms, entryCosts, firstEnding, firstEndingCode, endingCodes } = this.lexicon;
    const { endingStarts, paradigmStarts } = this.lexicon;
    let at = this.unitStarts[start];
    for (let node = trie.child(ROOT, codes[at++]); node !== NO_NODE; node = trie.child(node, codes[at++])) {
      const next = startBit(codes[at]);
      for (let entry = firstEntry[node], lastEntry = firstEntry[node + 1]; entry < lastEntry; entry++) {
        const paradigm = entryParadigms[entry];
        if ((paradigmStarts[paradigm] & next) === 0) continue;
        for (
          let ending = firstEnding[paradigm], lastEnding = firstEnding[paradigm + 1];
          ending < lastEnding;
          ending++
        ) {
          if ((endingStarts[ending] & next) === 0) continue;
          const lastCode = firstEndingCode[ending + 1];
          let code = firstEndingCode[ending];
          let end = at;
          while (code < lastCode && endingCodes[code] === codes[end]) {
            code++;
            end++;
          }
          if (code === lastCode && edges[end] !== NO_EDGE) {
            this.addWord(start, edges[end], ending, entryCosts[entry] - COST_OFFSET);
          }
        }
      }
    }
  }

  /** A run of katakana may always be a word. Any other run or unit is one only where no known word starts. */
  private addUnknownWord(start: number, known: boolean): void {
    const { codes, edges } = this;
    const first = this.unitStarts[start];
    const script = scriptOf(codes[first]);
    if (known && script !== KATAKANA) return;
    let end = first + 1;
    if (script === KATAKANA) {
      while (end - first < LONGEST_UNKNOWN_KATAKANA && scriptOf(codes[end]) === KATAKANA) end++;
    }
    while (edges[end] === NO_EDGE) end++;
    this.addWord(start, edges[end], script, 0);
  }

  private addWord(start: number, end: number, ending: number, entryCost: number): void {
    const word = this.wordsEnd;
    if (word === this.words.length) this.grow();
    const { words, lastWithEnd } = this;
    words[word + START] = start;
    words[word + END] = end;
    words[word + ENDING] = ending;
    words[word + COST] = entryCost + this.lexicon.endingCosts[ending];
    words[word + NEXT_WITH_END] = lastWithEnd[end];
    lastWithEnd[end] = word;
    this.wordsEnd = word + WORD_FIELDS;
  }

  private grow(): void {
    const larger = new Int32Array(2 * this.words.length);
    larger.set(this.words);
    this.words = larger;
  }

  /** Gives each word from `first` on its best path. They all start at the present place. */
  private connect(first: number): void {
    const { words, wordsEnd, pathWords, leastCost } = this;
    const { endingClasses } = this.lexicon;
    for (let word = first; word < wordsEnd; word += WORD_FIELDS) {
      const rank = this.bestRankBefore(endingClasses[words[word + ENDING]]);
      words[word + PATH_COST] = leastCost + (rank >> PATH_BITS) + words[word + COST];
      words[word + PREVIOUS] = pathWords[rank & PATH_MASK];
    }
  }

  /** The least of `pathRanks`, with the cost of going on to a word of that class. */
  private bestRankBefore(following: number): number {
    const { pathClasses, pathRanks, paths } = this;
    const { connections, classes } = this.lexicon;
    const row = following * classes;
    let least = 0x3fffffff;
    for (let path = 0; path < paths; path++) {
      // A branch here would be mispredicted half of the time.
      const lower = (pathRanks[path] + (connections[row + pathClasses[path]] << PATH_BITS) - least) | 0;
      least = (least + (lower & (lower >> 31))) | 0;
    }
    return least;
  }

  private gatherPaths(end: number): void {
    const { words, pathWords, pathClasses, pathRanks, pathOfClass } = this;
    const { endingClasses } = this.lexicon;
    const last = this.lastWithEnd[end];
    let least = 0x3fffffff;
    for (let word = last; word !== NO_WORD; word = words[word + NEXT_WITH_END]) {
      const lower = (words[word + PATH_COST] - least) | 0;
      least = (least + (lower & (lower >> 31))) | 0;
    }
    let paths = 0;
    for (let word = last; word !== NO_WORD; word = words[word + NEXT_WITH_END]) {
      const extra = words[word + PATH_COST] - least;
      if (extra > BEAM) continue;
      const connection = endingClasses[words[word + ENDING]];
      let path = pathOfClass[connection] - 1;
      if (path < 0) {
        path = paths++;
        pathOfClass[connection] = paths;
      } else if (pathRanks[path] >> PATH_BITS <= extra) continue;
      pathWords[path] = word;
      pathClasses[path] = connection;
      pathRanks[path] = (extra << PATH_BITS) | path;
    }
    for (let path = 0; path < paths; path++) pathOfClass[pathClasses[path]] = 0;
    this.paths = paths;
    this.leastCost = least;
  }
}
