import type { Word } from "../document/document.js";

/** The words that a model sees, as columns. */
export interface PlacedWords {
  words: Word[];
  /** Each word's first and last unit. */
  first: number[];
  last: number[];
  /** Each word's place among the words of its token. */
  parts: number[];
  /** The tag of each word's token in the `boundaries` head. It is empty if the words were given. */
  tags: number[];
}

export function noPlacedWords(): PlacedWords {
  return { words: [], first: [], last: [], parts: [], tags: [] };
}

export function placeWord(placed: PlacedWords, word: Word, first: number, last: number, part: number): void {
  placed.words.push(word);
  placed.first.push(first);
  placed.last.push(last);
  placed.parts.push(part);
}
