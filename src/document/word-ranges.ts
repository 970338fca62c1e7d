import type { Span } from "./document.js";

/** The words from index `first` to index `last`, both included. */
export interface WordRange {
  first: number;
  last: number;
}

/** How many of the indices below `length` hold, by bisection. Those that hold must come first. */
export function countWhile(length: number, holds: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Finds the words that a span overlaps. If there are none, `last` is below `first`. */
export function wordRanges(words: readonly Span[]): (span: Span) => WordRange {
  return ({ start, end }) => ({
    first: countWhile(words.length, (index) => words[index].end <= start),
    last: countWhile(words.length, (index) => words[index].start < end) - 1,
  });
}
