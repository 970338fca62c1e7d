/** A linear-chain conditional random field (Lafferty, McCallum and Pereira, 2001). */

export interface Path {
  path: Int32Array;
  /** Among all paths. */
  probability: number;
}

/** `emissions` is [position, label], and is left unchanged. -Infinity forbids a label at a position. */
export type PathFinder = (emissions: Float32Array) => Path;

/**
 * Finds the path with the highest sum of scores (Viterbi). At least one must be allowed. O(positions × labels²).
 *
 * `transitions` is [from, to] over `labels + 1` states. The last is the edge that a path starts from and ends at.
 */
export function pathFinder(labels: number, transitions: Float32Array): PathFinder {
  const [states, edge] = [labels + 1, labels];
  // For each state, the steps that lead to it: where from, their scores, and the exponentials of those.
  const arrivals = Array.from({ length: states }, (_, to) => {
    const from = Int32Array.from({ length: states }, (_, state) => state).filter(
      (state) => transitions[state * states + to] > -Infinity,
    );
    const scores = Float64Array.from(from, (state) => transitions[state * states + to]);
    return { from, scores, weights: scores.map(Math.exp) };
  });
  // For the paths that end in each state: the best score, and their summed weight over that of the best path of all.
  let [best, total, nextBest, nextTotal] = Array.from({ length: 4 }, () => new Float64Array(states));

  /** Returns the state that the best step to `to` comes from. */
  function arrive(to: number, emission: number): number {
    const { from, scores, weights } = arrivals[to];
    let top = -Infinity;
    let source = 0;
    let sum = 0;
    for (let step = 0; step < from.length; step++) {
      const state = from[step];
      sum += total[state] * weights[step];
      if (best[state] + scores[step] <= top) continue;
      top = best[state] + scores[step];
      source = state;
    }
    nextBest[to] = top + emission;
    nextTotal[to] = sum;
    return source;
  }

  return (emissions) => {
    const length = emissions.length / labels;
    const cameFrom = new Int32Array(length * labels);
    best.fill(-Infinity)[edge] = 0;
    total.fill(0)[edge] = 1;
    let lead = 0;
    for (let start = 0; start < emissions.length; start += labels) {
      nextBest.fill(-Infinity);
      nextTotal.fill(0);
      let nextLead = -Infinity;
      for (let to = 0; to < labels; to++) {
        if (emissions[start + to] === -Infinity) continue;
        cameFrom[start + to] = arrive(to, emissions[start + to]);
        nextLead = Math.max(nextLead, nextBest[to]);
      }
      for (let to = 0; to < labels; to++) {
        if (nextTotal[to] > 0) nextTotal[to] *= Math.exp(emissions[start + to] + lead - nextLead);
      }
      [best, total, nextBest, nextTotal, lead] = [nextBest, nextTotal, best, total, nextLead];
    }

    const path = new Int32Array(length);
    for (let position = length - 1, state = arrive(edge, 0); position >= 0; position--) {
      path[position] = state;
      state = cameFrom[position * labels + state];
    }
    return { path, probability: Math.min(1, Math.exp(nextBest[edge] - lead) / nextTotal[edge]) };
  };
}
