import type { LabelledSpan } from "../document/document.js";
import { type Counts, type Score, scoreCounts, scoreTally, type Tallied, zeroCounts } from "./score.js";

export interface SpanScores {
  /** Exact labelled spans, micro-averaged. */
  Spans: Score;
  ByLabel: Record<string, Score & Counts>;
}

/** `gold` and `system` hold the spans of the same texts, in the same order. A gold span is matched at most once. */
export function scoreSpans(gold: LabelledSpan[][], system: LabelledSpan[][]): SpanScores {
  return tallySpans(gold, system).scores;
}

export function tallySpans(gold: LabelledSpan[][], system: LabelledSpan[][]): Tallied<SpanScores> {
  const tally = zeroCounts(gold.length);
  const byLabel = new Map<string, Counts>();
  function count(text: number, label: string, side: keyof Counts): void {
    const counts = byLabel.get(label) ?? { correct: 0, gold: 0, system: 0 };
    byLabel.set(label, counts);
    counts[side]++;
    tally[text][side]++;
  }
  const keyOf = ({ start, end, label }: LabelledSpan): string => `${start} ${end} ${label}`;
  for (const [index, wanted] of gold.entries()) {
    const unmatched = new Set(wanted.map(keyOf));
    for (const { label } of wanted) count(index, label, "gold");
    for (const span of system[index]) {
      count(index, span.label, "system");
      if (unmatched.delete(keyOf(span))) count(index, span.label, "correct");
    }
  }
  const sorted = [...byLabel].sort(([a], [b]) => (a < b ? -1 : 1));
  const scores = {
    Spans: scoreTally(tally),
    ByLabel: Object.fromEntries(sorted.map(([label, counts]) => [label, { ...scoreCounts(counts), ...counts }])),
  };
  return { scores, tallies: { Spans: tally } };
}
