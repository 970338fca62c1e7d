import type { LabelledSpan } from "../document/document.js";
import { type Counts, LabelCounts, type Score, SIDES, scoreCounts, Tally } from "./score.js";

export interface SpanScores {
  /** Exact labelled spans, micro-averaged. */
  Spans: Score;
  ByLabel: Record<string, Score & Counts>;
}

/** `gold` and `system` hold the spans of the same texts, in the same order. */
export function scoreSpans(gold: LabelledSpan[][], system: LabelledSpan[][]): SpanScores {
  const tally = new SpanTally();
  for (const [index, wanted] of gold.entries()) tally.add(wanted, system[index]);
  return tally.scores();
}

export class SpanTally {
  readonly texts: Tally;
  private readonly byLabel = new LabelCounts();

  constructor(bySentence = false) {
    this.texts = new Tally(bySentence);
  }

  /** Takes the spans of the next text. A gold span is matched at most once. */
  add(gold: LabelledSpan[], system: LabelledSpan[]): void {
    const keyOf = ({ start, end, label }: LabelledSpan): string => `${start} ${end} ${label}`;
    const unmatched = new Set(gold.map(keyOf));
    const correct = system.filter((span) => unmatched.delete(keyOf(span)));
    const items = { correct, gold, system };
    for (const side of SIDES) for (const { label } of items[side]) this.byLabel.count(label, side);
    this.texts.push({ correct: correct.length, gold: gold.length, system: system.length });
  }

  scores(): SpanScores {
    return { Spans: scoreCounts(this.texts.total), ByLabel: this.byLabel.scores() };
  }
}
