/** What a language says about its nouns. */
import type { Word } from "../document/document.js";
import type { WordRange } from "../document/word-ranges.js";

export interface NounRules {
  /** The nouns of several words in a parsed sentence, in order and with no overlaps. */
  compounds(words: readonly Word[]): WordRange[];
}

/** Which of a language's nouns say what a text is about. */
export interface KeywordRules {
  /** Whether a word that is in no compound is one. */
  isKeyword(words: readonly Word[], index: number): boolean;
  /** Whether a word at this end of a compound only counts or places the rest, as 各 and たち do. */
  isPadding?(word: Word, edge: "first" | "last"): boolean;
  /** Whether a word in a compound only makes it polite. Keywords that differ in these are one. */
  isPolite?(word: Word): boolean;
  /** The commonest nouns of general text, between bars, under their inverse document frequency there. */
  commonNouns?: Record<string, string>;
}
