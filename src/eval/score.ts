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

export const SIDES = ["correct", "gold", "system"] as const;

export function noCounts(): Counts {
  return { correct: 0, gold: 0, system: 0 };
}

/** The counts of one metric. Only with `bySentence` does it keep those of each gold sentence, in 12 bytes. */
export class Tally {
  readonly total = noCounts();
  sentences = 0;
  private cells?: Int32Array;

  constructor(bySentence = false) {
    if (bySentence) this.cells = new Int32Array();
  }

  add(sentence: number, counts: Partial<Counts>): void {
    this.sentences = Math.max(this.sentences, sentence + 1);
    if (this.cells && this.cells.length < SIDES.length * this.sentences) {
      const grown = new Int32Array(2 * SIDES.length * this.sentences);
      grown.set(this.cells);
      this.cells = grown;
    }
    for (const [index, side] of SIDES.entries()) {
      this.total[side] += counts[side] ?? 0;
      if (this.cells) this.cells[SIDES.length * sentence + index] += counts[side] ?? 0;
    }
  }

  push(counts: Partial<Counts>): void {
    this.add(this.sentences, counts);
  }

  at(sentence: number): Counts {
    if (!this.cells) throw new Error("This tally has kept only its total.");
    const [correct, gold, system] = this.cells.subarray(SIDES.length * sentence, SIDES.length * (sentence + 1));
    return { correct, gold, system };
  }
}

/** For each metric that is an F1 of counts. Two systems are compared by resampling the sentences of these. */
export type Tallies = Record<string, Tally>;

/** The micro-averaged score of each metric. */
export function scoresOf(tallies: Tallies): Record<string, Score> {
  return Object.fromEntries(Object.entries(tallies).map(([metric, { total }]) => [metric, scoreCounts(total)]));
}

export class LabelCounts {
  private readonly byLabel = new Map<string, Counts>();

  count(label: string, side: keyof Counts): void {
    const counts = this.byLabel.get(label) ?? noCounts();
    this.byLabel.set(label, counts);
    counts[side]++;
  }

  /** Sorted by label. */
  scores(): Record<string, Score & Counts> {
    const sorted = [...this.byLabel].sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(sorted.map(([label, counts]) => [label, { ...scoreCounts(counts), ...counts }]));
  }
}
