const STEPS = 256;
/** A score this far below another adds too little to the sum to matter. */
const NEGLIGIBLE = 12;
const EXPONENTIALS = Float64Array.from({ length: NEGLIGIBLE * STEPS + 1 }, (_, step) => Math.exp(-step / STEPS));

/**
 * The softmax of `scores` from `start` to `end`, at the place `index`, which is counted from `start`. It reads a table
 * for the scores below that one, as `Math.exp` is slow over many labels.
 */
export function probability(scores: Float32Array, index: number, start = 0, end = scores.length): number {
  const own = scores[start + index];
  let total = 0;
  for (let other = start; other < end; other++) {
    const gap = own - scores[other];
    if (gap < NEGLIGIBLE) total += gap < 0 ? Math.exp(-gap) : exponentialOfGap(gap);
  }
  return 1 / Math.max(1, total);
}

function exponentialOfGap(gap: number): number {
  const step = (gap * STEPS + 0.5) | 0;
  const rest = step / STEPS - gap;
  // Three terms of the series leave a relative error under 2e-9.
  return EXPONENTIALS[step] * (1 + rest + 0.5 * rest * rest);
}

/** Reused between calls: the scores that came near the best so far. */
let rivals = new Float32Array(256);

/** The best of some scores. One object serves many rows, as this runs for every word. */
export class BestScore {
  /** Counted from the start of the row. Of equal scores, the first wins. */
  index = 0;
  /** As `probability` gives it. */
  chance = 0.5;

  /** Reads `scores` from `start` to `end`, in one pass. */
  find(scores: Float32Array, start: number, end: number): this {
    if (end - start > rivals.length) rivals = new Float32Array(end - start);
    const near = rivals;
    let count = 0;
    let best = start;
    let top = scores[start];
    let floor = top - NEGLIGIBLE;
    for (let index = start; index < end; index++) {
      const score = scores[index];
      if (score <= floor) continue;
      near[count++] = score;
      if (score <= top) continue;
      best = index;
      top = score;
      floor = top - NEGLIGIBLE;
    }
    this.index = best - start;
    let total = 0;
    for (let rival = 0; rival < count; rival++) {
      if (top - near[rival] < NEGLIGIBLE) total += exponentialOfGap(top - near[rival]);
    }
    this.chance = 1 / Math.max(1, total);
    return this;
  }
}
