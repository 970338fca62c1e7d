/** What formats need of the layers' declarations. Their callers pass the list in, since the layers use formats too. */
import type { Sentence } from "../document/document.js";

export interface DeclaredLayer {
  name: string;
  /** The fields of a sentence that it writes. Every object in them that has a `start` and an `end` is a span. */
  spanFields?: readonly (keyof Sentence)[];
  /** Its place in CoNLL-U, if it has no column of its own. */
  misc?: MiscPlace;
}

export type DeclaredLayers = readonly DeclaredLayer[];

/** The values of a word's MISC keys, in the order of `keys`, and not escaped. */
export type MiscValues = readonly (string | undefined)[];

export interface MiscPlace {
  keys: readonly string[];
  /** The keys hold only a part of the layer, so CoNLL-U loses the rest. */
  partial?: true;
  /** The values for each word, or undefined if the sentence lacks the layer. */
  write(sentence: Sentence): MiscValues[] | undefined;
  /** Sets its fields from the values of each word. It is called only if some word has one of the keys. */
  read?(sentence: Sentence, values: MiscValues[]): void;
}
