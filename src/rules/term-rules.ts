import type { UnitCutter } from "../tokenizer/units/unit.js";

/** What a language says about search terms. */
export interface TermRules {
  /** Mends ways of typing that would mislead the tokenizer. It is given the whole text, and may change its length. */
  retype?(text: string): string;
  /** One spelling for all the variants of a word, which is given in NFKC and in lower case. */
  fold?(word: string): string;
  /** A folded word as it is typed with no diacritics. */
  withoutDiacritics?(word: string): string;
  /** A particle that follows nouns. Before it, a query that could be a noun is read as one. */
  afterNoun?: string;
  /** The words that are spelled by their sound alone, and so are easily taken for particles or for each other. */
  phonetic?: RegExp;
  /** The words that may be two loanwords written as one. */
  loanword?: RegExp;
  /** For a language that does not inflect, and whose compounds can be cut in several ways. */
  parts?: PartRules;
}

export interface PartRules {
  /** The words that are cut into parts. */
  script: RegExp;
  /** Finer units than the model's own, whose keys spell the same strings. */
  cut?: UnitCutter;
  /** Which of the model's listed words are parts, if they have several units. Every other unit is a part by itself. */
  listed?: { maxUnits: number; minLength: number; maxCost: number };
  /** Whether a compound may start in one word and end in another. Otherwise it is whole words, or lies within one. */
  uncertainEdges?: boolean;
  /** The folded parts that are no terms. */
  functionWords: ReadonlySet<string>;
}
