/** From the scores of pairs to the arguments of each predicate. */
import type { Scores } from "../../../runtime/network.js";
import { PAIR_COLUMNS } from "./encoding.js";

export interface Filler {
  chunk: number;
  case: string;
  probability: number;
}

/** The fillers of each predicate, by its chunk. */
export type Scored = Map<number, Filler[]>;

/** Below even odds, since F1 gains from any answer that is right more than about two times in five. */
const MIN_PROBABILITY = 0.35;
/** A pair that scores less cannot be likely enough, even with no rival. */
const MIN_SCORE = Math.log(MIN_PROBABILITY / (1 - MIN_PROBABILITY));

/**
 * Each case is a softmax over the predicate's pairs and being empty. The
 * likeliest are taken first, so that a case has at most one chunk and a chunk at most one case.
 */
export function fillersOf(pairs: Int32Array, { data, dims: [count, cases] }: Scores, names: string[]): Scored {
  const found = new Map<number, Filler[]>();
  for (let start = 0, end = 0; start < count; start = end) {
    const predicate = pairs[start * PAIR_COLUMNS];
    while (end < count && pairs[end * PAIR_COLUMNS] === predicate) end++;
    const likely: Filler[] = [];
    for (let label = 0; label < cases; label++) {
      let top = -Infinity;
      for (let row = start; row < end; row++) top = Math.max(top, data[row * cases + label]);
      if (top < MIN_SCORE) continue;
      let total = Math.exp(-top);
      for (let row = start; row < end; row++) total += Math.exp(data[row * cases + label] - top);
      for (let row = start; row < end; row++) {
        const probability = Math.exp(data[row * cases + label] - top) / total;
        if (probability >= MIN_PROBABILITY)
          likely.push({ chunk: pairs[row * PAIR_COLUMNS + 1], case: names[label], probability });
      }
    }
    const taken: Filler[] = [];
    for (const filler of likely.sort((a, b) => b.probability - a.probability)) {
      if (!taken.some((each) => each.chunk === filler.chunk || each.case === filler.case)) taken.push(filler);
    }
    found.set(predicate, taken);
  }
  return found;
}
