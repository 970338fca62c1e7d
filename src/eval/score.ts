/** In percent. */
export interface Score {
  precision: number;
  recall: number;
  f1: number;
}

/** How many items the system got right, and how many each side has. */
export interface Counts {
  correct: number;
  gold: number;
  system: number;
}

/** A ratio with nothing to count is 0, as in the reference scorers. */
export function scoreCounts({ correct, gold, system }: Counts): Score {
  const percent = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);
  return {
    precision: percent(correct, system),
    recall: percent(correct, gold),
    f1: percent(2 * correct, gold + system),
  };
}

/**
 * For each metric that is an F1 of counts, its counts in each gold sentence, in order. They add up to the counts behind
 * the score. Two systems are compared by resampling these.
 */
export type Tallies = Record<string, Counts[]>;

export interface Tallied<Scores> {
  scores: Scores;
  tallies: Tallies;
}

export function zeroCounts(sentences: number): Counts[] {
  return Array.from({ length: sentences }, () => ({ correct: 0, gold: 0, system: 0 }));
}

/** The micro-averaged score of all the sentences. */
export function scoreTally(tally: Counts[]): Score {
  const total = (side: keyof Counts): number => tally.reduce((sum, counts) => sum + counts[side], 0);
  return scoreCounts({ correct: total("correct"), gold: total("gold"), system: total("system") });
}
