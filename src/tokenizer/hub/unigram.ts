import { type Candidates, seedCandidates, type UnitText } from "./unigram-seeds.js";

export interface UnigramPiece {
  /** Where it stands once in the text: units `start` to `end`, exclusive. */
  start: number;
  end: number;
  logProbability: number;
}

/** The share of pieces that outlives a round of pruning. */
const SURVIVING = 0.7;
/** A piece that is expected less often than this is dropped, and a single unit is counted this often. */
const MIN_COUNT = 0.5;

/**
 * Kudo's (2018) unigram language model: every single unit, then at most `size` longer pieces.
 * Each round fits the probabilities by expectation-maximisation and drops the pieces that the text misses least.
 * A round takes time in proportion to the text. There is no randomness.
 */
export function fitUnigram(text: UnitText, size: number): UnigramPiece[] {
  const candidates = seedCandidates(text, 3 * size);
  let counts: Float64Array = Float64Array.from(candidates.count);
  let longer = Array.from(counts.keys()).slice(text.kinds);
  for (;;) {
    for (let step = 0; step < 2; step++) counts = expectedCounts(text, candidates, probabilities(counts, text.kinds));
    longer = longer.filter((id) => counts[id] >= MIN_COUNT);
    if (longer.length <= size) break;
    const logs = probabilities(counts, text.kinds).map(Math.log);
    const losses = new Float64Array(counts.length);
    for (const id of longer) losses[id] = counts[id] * (logs[id] - bestWithout(id, candidates, logs));
    longer.sort((a, b) => losses[b] - losses[a] || a - b);
    for (const id of longer.splice(Math.max(size, Math.floor(longer.length * SURVIVING)))) counts[id] = 0;
    unlink(candidates, (id) => id >= text.kinds && counts[id] < MIN_COUNT);
  }
  const final = probabilities(counts, text.kinds);
  return Array.from({ length: text.kinds }, (_, id) => id)
    .concat(longer)
    .map((id) => {
      const end = candidates.end[id] + 1;
      return { start: end - candidates.length[id], end, logProbability: Math.log(final[id]) };
    });
}

function probabilities(counts: Float64Array, kinds: number): Float64Array {
  const floored = counts.map((count, id) => (id < kinds ? Math.max(count, MIN_COUNT) : count));
  const total = floored.reduce((sum, count) => sum + count, 0);
  return floored.map((count) => count / total);
}

/**
 * How often each candidate occurs, averaged over all ways to cut the text (forward-backward).
 * It keeps the ratio of each forward probability to the one before, which cannot underflow on a long run.
 */
export function expectedCounts(
  { units, weights }: UnitText,
  { longest, shorter, length }: Candidates,
  probability: Float64Array,
): Float64Array {
  const ratios = new Float64Array(units.length);
  // The forward probability before a piece of each length, relative to that before the last unit.
  const before = new Float64Array(256).fill(1);
  const lookBack = (at: number): void => {
    for (let n = 2; n <= length[longest[at]]; n++) before[n] = before[n - 1] / ratios[at - n + 1];
  };
  for (let at = 0; at < units.length; at++) {
    lookBack(at);
    for (let id = longest[at]; id >= 0; id = shorter[id]) ratios[at] += probability[id] * before[length[id]];
  }
  const counts = new Float64Array(probability.length);
  const cutAt = new Float64Array(units.length + 1);
  cutAt[units.length] = 1;
  for (let at = units.length - 1; at >= 0; at--) {
    lookBack(at);
    for (let id = longest[at]; id >= 0; id = shorter[id]) {
      const share = (cutAt[at + 1] * probability[id] * before[length[id]]) / ratios[at];
      cutAt[at + 1 - length[id]] += share;
      counts[id] += share * weights[at];
    }
  }
  return counts;
}

/** The log probability of the best way to spell `piece` with other pieces. */
function bestWithout(piece: number, { longest, shorter, length, end }: Candidates, logs: Float64Array): number {
  const best = [0];
  for (let done = 1; done <= length[piece]; done++) {
    best[done] = -Infinity;
    for (let id = longest[end[piece] - length[piece] + done]; id >= 0; id = shorter[id]) {
      if (id !== piece && length[id] <= done) best[done] = Math.max(best[done], best[done - length[id]] + logs[id]);
    }
  }
  return best[length[piece]];
}

/** Takes the `dropped` candidates out of every chain. A candidate's number is higher than that of the next. */
function unlink({ longest, shorter }: Candidates, dropped: (id: number) => boolean): void {
  for (const [id, next] of shorter.entries()) if (next >= 0 && dropped(next)) shorter[id] = shorter[next];
  for (let at = 0; at < longest.length; at++) if (dropped(longest[at])) longest[at] = shorter[longest[at]];
}
