import { bestTree } from "./spanning-tree.js";

/** More than any two trees' scores differ by. */
const PENALTY = 1e7;

/**
 * The highest-scoring dependency tree in which each clause is one subtree: only one of its words has a head outside it.
 * Every clause needs one such arc, so a great cost on each of them leaves it exactly one.
 *
 * `clauses` has a number for each word, the same for the words of one clause. The rest is as for `bestTree`.
 */
export function bestTreeOfClauses(scores: Float32Array, clauses: readonly number[]): Int32Array {
  const size = clauses.length;
  const penalised = new Float64Array(scores.subarray(0, size * (size + 1)));
  for (let word = 0, cell = 0; word < size; word++) {
    for (let head = 0; head <= size; head++, cell++) {
      if (head === 0 || clauses[head - 1] !== clauses[word]) penalised[cell] -= PENALTY;
    }
  }
  return bestTree(penalised, size);
}
