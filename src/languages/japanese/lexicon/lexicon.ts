import { listStarts, openSections } from "../../../lexicon/sections.js";
import { Trie, type TrieArrays } from "../../../lexicon/trie.js";

/** Costs are MeCab's, divided by this. */
export const COST_STEP = 128;
/** Added to an entry's cost, so that it fits an unsigned byte. */
export const COST_OFFSET = 64;

export interface LexiconTables {
  /** UniDic's tags as XPOS, after one name for the unknown words of each script. */
  tags: string[];
  /** The number of connection classes. */
  classes: number;
}

/**
 * A node of the trie is a stem, and has entries. An entry is a cost and a paradigm, which is a list of endings.
 * A word that does not conjugate has a paradigm of one empty ending. The first endings are those of unknown words.
 */
export interface LexiconArrays extends TrieArrays {
  entryCounts: Uint8Array;
  entryParadigms: Uint16Array;
  entryCosts: Uint8Array;
  endingCounts: Uint8Array;
  endingLengths: Uint8Array;
  endingCodes: Uint16Array;
  endingTags: Uint16Array;
  endingClasses: Uint16Array;
  /** Added to the entry's cost. */
  endingCosts: Int16Array;
  /** Indexed by the following word's class, then by the preceding word's. */
  connections: Int8Array;
}

/** The words of UniDic with their tags and costs. The trie's node numbers are stable for a given file. */
export interface Lexicon extends LexiconTables, LexiconArrays {
  trie: Trie;
  firstEntry: Int32Array;
  firstEnding: Int32Array;
  firstEndingCode: Int32Array;
  /** For each ending, and for each paradigm's endings together, the `startBit` of each character that it may start with. */
  endingStarts: Int32Array;
  paradigmStarts: Int32Array;
}

/** One of 32 bits for a character, to rule most endings out at once. */
export function startBit(code: number): number {
  return 1 << (code & 31);
}

const opened = new WeakMap<Uint8Array, Lexicon>();

/** Opens what `packLexicon` wrote. It is searched in place: only the lists' lengths are summed. */
export function openLexicon(bytes: Uint8Array): Lexicon {
  const known = opened.get(bytes);
  if (known) return known;
  const { tables, arrays } = openSections<LexiconTables, LexiconArrays>(bytes);
  const firstEnding = listStarts(arrays.endingCounts, 0);
  const firstEndingCode = listStarts(arrays.endingLengths, 0);
  const endingStarts = new Int32Array(arrays.endingLengths.length);
  const paradigmStarts = new Int32Array(arrays.endingCounts.length);
  for (let paradigm = 0; paradigm < paradigmStarts.length; paradigm++) {
    for (let ending = firstEnding[paradigm]; ending < firstEnding[paradigm + 1]; ending++) {
      endingStarts[ending] = arrays.endingLengths[ending] ? startBit(arrays.endingCodes[firstEndingCode[ending]]) : -1;
      paradigmStarts[paradigm] |= endingStarts[ending];
    }
  }
  const lexicon = {
    ...tables,
    ...arrays,
    trie: new Trie(arrays),
    firstEntry: listStarts(arrays.entryCounts, 0),
    firstEnding,
    firstEndingCode,
    endingStarts,
    paradigmStarts,
  };
  opened.set(bytes, lexicon);
  return lexicon;
}
