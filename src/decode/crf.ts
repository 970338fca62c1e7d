/** A linear-chain conditional random field (Lafferty, McCallum and Pereira, 2001). */
export interface Chain {
  labels: number;
  /** [position, label]. -Infinity forbids a label at a position. */
  emissions: Float32Array;
  /** [from, to] over `labels + 1` states. The last is the edge that a path starts from and ends at. */
  transitions: Float32Array;
}

/** A term this far below the largest, in logarithms, is lost in single precision. */
const NEGLIGIBLE = -17;

/**
 * The path with the highest sum of scores (Viterbi), and its probability among all paths. At least one path must be
 * allowed. The chain is left unchanged. O(positions × labels²).
 */
export function bestPath({ labels, emissions, transitions }: Chain): { path: Int32Array; probability: number } {
  const [length, states, edge] = [emissions.length / labels, labels + 1, labels];
  const cameFrom = new Int32Array((length + 1) * states);
  // For the paths that end in each state: the best score, and the logarithm of their summed weight.
  let best = new Float64Array(states).fill(-Infinity);
  best[edge] = 0;
  let total = best;

  for (let position = 0; position <= length; position++) {
    const [nextBest, nextTotal] = [new Float64Array(states).fill(-Infinity), new Float64Array(states)];
    const open: number[] = [];
    for (let state = 0; state < states; state++) if (best[state] > -Infinity) open.push(state);
    for (let to = position < length ? 0 : edge; to < (position < length ? labels : states); to++) {
      const emission = position < length ? emissions[position * labels + to] : 0;
      if (emission === -Infinity) continue;
      let top = -Infinity;
      let heaviest = -Infinity;
      for (const from of open) {
        const step = transitions[from * states + to];
        heaviest = Math.max(heaviest, total[from] + step);
        if (best[from] + step <= top) continue;
        top = best[from] + step;
        cameFrom[position * states + to] = from;
      }
      let sum = 0;
      for (const from of open) {
        const gap = total[from] + transitions[from * states + to] - heaviest;
        if (gap > NEGLIGIBLE) sum += Math.exp(gap);
      }
      nextBest[to] = top + emission;
      nextTotal[to] = heaviest + Math.log(sum) + emission;
    }
    [best, total] = [nextBest, nextTotal];
  }

  const path = new Int32Array(length);
  for (let position = length, state = edge; position > 0; position--) {
    state = path[position - 1] = cameFrom[position * states + state];
  }
  return { path, probability: Math.exp(best[edge] - total[edge]) };
}
