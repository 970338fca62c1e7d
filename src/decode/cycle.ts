import { integers } from "../memory/slab.js";

/** The words on one cycle, if `heads` has any. Words count from 1, and head 0 is the root. O(n). */
export function findCycle(heads: ArrayLike<number>): number[] | undefined {
  const firstReachedFrom = integers(heads.length + 1);
  for (let start = 1; start <= heads.length; start++) {
    let word = start;
    for (; word !== 0 && firstReachedFrom[word] === 0; word = heads[word - 1]) firstReachedFrom[word] = start;
    if (firstReachedFrom[word] !== start) continue;
    const cycle = [word];
    for (let next = heads[word - 1]; next !== word; next = heads[next - 1]) cycle.push(next);
    return cycle;
  }
  return undefined;
}
