/** Compares two systems on one test set by the paired bootstrap (Koehn 2004). */
import type { Counts, Tallies } from "./score.js";

/** F1 in percent. */
export interface Difference {
  first: number;
  second: number;
  /** The second less the first. */
  difference: number;
  /** The middle 95% of the resampled differences. */
  interval: [low: number, high: number];
  /** Two-sided: twice the share of resampled differences on the rarer side of zero, zero included. */
  p: number;
}

export interface BootstrapOptions {
  samples: number;
  /** Gives numbers in [0, 1). */
  random: () => number;
  /** The sentences to draw from. The default is all. */
  kept?: number[];
}

/** For each metric, a sentence has the numerator and the denominator of each system's F1. */
const CELLS = 4;

/**
 * Draws test sets of the same size from the sentences, with replacement, and scores both systems on each. All the
 * tallies must be of the same sentences. O(samples × sentences × metrics).
 */
export function pairedBootstrap(
  first: Tallies,
  second: Tallies,
  { samples, random, kept }: BootstrapOptions,
): Record<string, Difference> {
  const metrics = Object.keys(first).filter((metric) => metric in second);
  const sentences = kept?.length ?? first[metrics[0]]?.sentences ?? 0;
  const width = CELLS * metrics.length;
  const fraction = ({ correct, gold, system }: Counts): number[] => [2 * correct, gold + system];
  const rows = new Int32Array(sentences * width);
  const sums = new Float64Array(width);
  for (let index = 0; index < sentences; index++) {
    const sentence = kept?.[index] ?? index;
    const row = metrics.flatMap((metric) => [first, second].flatMap((each) => fraction(each[metric].at(sentence))));
    rows.set(row, index * width);
    for (const [cell, count] of row.entries()) sums[cell] += count;
  }
  const f1 = (cell: number): number => (100 * sums[cell]) / (sums[cell + 1] || 1);
  const whole = metrics.map((_, index) => [f1(CELLS * index), f1(CELLS * index + 2)]);

  const differences = metrics.map(() => new Float64Array(samples));
  for (let sample = 0; sample < samples; sample++) {
    sums.fill(0);
    for (let draw = 0; draw < sentences; draw++) {
      const start = Math.floor(random() * sentences) * width;
      for (let cell = 0; cell < width; cell++) sums[cell] += rows[start + cell];
    }
    for (const [index, each] of differences.entries()) each[sample] = f1(CELLS * index + 2) - f1(CELLS * index);
  }
  return Object.fromEntries(
    metrics.map((metric, index) => {
      const [a, b] = whole[index];
      return [metric, { first: a, second: b, difference: b - a, ...summarise(differences[index].toSorted()) }];
    }),
  );
}

function summarise(sorted: Float64Array): Pick<Difference, "interval" | "p"> {
  const tail = Math.floor(0.025 * sorted.length);
  const rarer = Math.min(sorted.filter((each) => each <= 0).length, sorted.filter((each) => each >= 0).length);
  return {
    interval: [sorted[tail], sorted[sorted.length - 1 - tail]],
    // One more on each side of the fraction, because no finite number of samples shows that p is 0.
    p: Math.min(1, (2 * (rarer + 1)) / (sorted.length + 1)),
  };
}
