/** What a language says about its nouns. */
import type { Word } from "../document/document.js";
import type { WordRange } from "../document/word-ranges.js";

export interface NounRules {
  /** The nouns of several words in a parsed sentence, in order and with no overlaps. */
  compounds(words: readonly Word[]): WordRange[];
}
