import { integers } from "../memory/slab.js";

/** Reused between calls. */
let continued = new Float64Array(1);

/**
 * The well-formed label sequence with the highest sum of scores (Yasuoka's backward pass, a case of Viterbi).
 *
 * `scores` is [position, label] and is left unchanged. For tag t, label 3t is a whole word, 3t + 1 begins a longer
 * word and 3t + 2 continues it. A beginning is followed by a continuation of its tag, and a continuation follows
 * only those two. A score of -Infinity forbids a label; the result is well formed even when nothing is allowed.
 * O(positions × tagCount).
 */
export function viterbi(scores: Float32Array, tagCount: number): Int32Array {
  const width = 3 * tagCount;
  const length = scores.length / width;
  /** The best label at each position, given that a word starts there. */
  const openings = integers(length);
  /** [position, tag]: 1 where a word that continues at this position does best to take the next one too. */
  const goesOn = integers(length * tagCount);
  // The best sums from the next position to the end: when it continues a word of each tag, and when it starts a word.
  if (continued.length !== tagCount) continued = new Float64Array(tagCount);
  continued.fill(-Infinity);
  let started = 0;

  for (let position = length - 1; position >= 0; position--) {
    let best = -Infinity;
    for (let tag = 0; tag < tagCount; tag++) {
      const cell = position * width + 3 * tag;
      const whole = scores[cell] + started;
      const begun = scores[cell + 1] + continued[tag];
      if (whole > best) {
        best = whole;
        openings[position] = 3 * tag;
      }
      if (begun > best) {
        best = begun;
        openings[position] = 3 * tag + 1;
      }
      if (continued[tag] > started) {
        goesOn[position * tagCount + tag] = 1;
        continued[tag] += scores[cell + 2];
      } else {
        continued[tag] = started + scores[cell + 2];
      }
    }
    started = best;
  }

  const labels = openings;
  for (let position = 0; position < length; position++) {
    const opening = openings[position];
    if (opening % 3 === 0) continue;
    const tag = (opening - 1) / 3;
    do labels[++position] = opening + 1;
    while (goesOn[position * tagCount + tag]);
  }
  return labels;
}
