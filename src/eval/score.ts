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
