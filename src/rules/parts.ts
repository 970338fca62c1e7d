/** What a language offers by name. A part acts only on a model whose recipe asked for it. */
import type { Modality, Word } from "../document/document.js";
import type { WordRange } from "../document/word-ranges.js";
import type { WordTable } from "../lexicon/trie.js";
import type { Units } from "../tokenizer/units/unit.js";
import type { UnitKind } from "../tokenizer/units/units.js";

export interface Parts {
  units: UnitKind;
  lexicons: LexiconKind;
  /** Mends a sentence's tree, in place, where it breaks the guidelines of a treebank. */
  guidelines: (words: Word[]) => void;
  clauses: ClauseFinder;
  /** By the name of its method: opens a `forms` component, as a function on the tagged words of one sentence. */
  forms: (
    settings: object,
    lexicon: Uint8Array | undefined,
    files: Readonly<Record<string, Uint8Array>>,
  ) => (words: Word[]) => void;
}

/** A lexicon whose look-ups are part of the built-in encoder's input. */
export interface LexiconKind {
  features(packed: Uint8Array): LexiconFeatures;
  /** As the tokenizer reads it. */
  words(packed: Uint8Array): WordTable;
  /** Packs the entries that a recipe names. */
  pack(entries: string): Promise<Uint8Array>;
  /** The spellings to fold so that the lexicon finds them, as `variants` in a `UnitScheme`. */
  variants(): Promise<string>;
}

export interface LexiconFeatures {
  /** One for each column, whose ids run from 0 to one less than its number here. */
  rows: number[];
  /** An id of each column for each unit, unit after unit. The next call overwrites them. */
  ids(units: Units): Int32Array;
}

/** The clauses of a parsed sentence: one for each `given` predicate, or else for each that it finds. */
export type ClauseFinder = (words: Word[], given?: WordRange[]) => Clause[];

export interface Clause {
  predicate: WordRange;
  negated?: boolean;
  underNegation?: boolean;
  modality?: Modality;
  /** The clause cut down to its predicate and dependents. Nothing if the sentence is to be read whole. */
  shortened(): ShortClause | undefined;
}

export interface ShortClause {
  forms: string[];
  predicate: WordRange;
  /** The sentence's phrase for each word of `forms` that starts a dependent. */
  phrases: Map<number, WordRange>;
}
