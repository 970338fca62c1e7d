/** The measure of cases: F1 over the が, を and に slots of gold verbs and adjectives. */
import type { Argument, Predicate, Span } from "../document/document.js";
import { type Counts, type Score, scoreCounts, scoreTally, type Tallied, zeroCounts } from "./score.js";

const CASES = ["が", "を", "に"];
/** Nearest first. */
const KINDS = ["overt", "dep", "zero"];

interface Gold extends Span {
  type: string;
  args: (Argument & { kind?: string })[];
}

export interface CaseScores {
  Cases: Score & Counts;
  ByCase: Record<string, Score & Counts>;
  /** The share of gold slots that are filled rightly. A slot is of the kind of its nearest phrase. */
  ByKind: Record<string, { recall: number; correct: number; gold: number }>;
}

export function overlap(a: Span, b: Span): number {
  return Math.min(a.end, b.end) - Math.max(a.start, b.start);
}

/**
 * Each list has the predicates of one text. A gold predicate is answered by the one that overlaps it most, and others
 * are not scored. A slot is right if the head of its first argument lies in a gold phrase of that case.
 */
export function tallyCases(gold: Gold[][], system: Predicate[][]): Tallied<CaseScores> {
  const tally = zeroCounts(gold.length);
  const byCase = zeroCounts(CASES.length);
  const byKind = zeroCounts(KINDS.length);
  for (const [text, predicates] of gold.entries()) {
    for (const wanted of predicates.filter(({ type }) => type === "verb" || type === "adjective")) {
      const touching = system[text].filter((each) => overlap(each, wanted) > 0);
      const [answer] = touching.sort((a, b) => overlap(b, wanted) - overlap(a, wanted));
      for (const [index, name] of CASES.entries()) {
        const phrases = wanted.args.filter((arg) => arg.case === name);
        const head = answer?.args.find((arg) => arg.case === name)?.head;
        const kind = Math.min(...phrases.map((phrase) => KINDS.indexOf(phrase.kind ?? "")));
        for (const counts of [tally[text], byCase[index], ...(byKind[kind] ? [byKind[kind]] : [])]) {
          counts.gold += Number(phrases.length > 0);
          counts.system += Number(head !== undefined);
          counts.correct += Number(phrases.some(({ start, end }) => head && head.start >= start && head.start < end));
        }
      }
    }
  }
  const total = (side: keyof Counts): number => byCase.reduce((sum, counts) => sum + counts[side], 0);
  const scores: CaseScores = {
    Cases: { ...scoreTally(tally), correct: total("correct"), gold: total("gold"), system: total("system") },
    ByCase: Object.fromEntries(byCase.map((counts, index) => [CASES[index], { ...scoreCounts(counts), ...counts }])),
    ByKind: Object.fromEntries(
      byKind.map(({ correct, gold, system }, index) => {
        return [KINDS[index], { recall: scoreCounts({ correct, gold, system }).recall, correct, gold }];
      }),
    ),
  };
  return { scores, tallies: { Cases: tally } };
}
