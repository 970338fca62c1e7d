/** The measure of cases: F1 over the が, を and に slots of gold verbs and adjectives. */
import type { Argument, Predicate, Span } from "../document/document.js";
import { type Counts, noCounts, type Score, scoreCounts, Tally } from "./score.js";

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

/** Each list has the predicates of one text. */
export function scoreCases(gold: Gold[][], system: Predicate[][]): CaseScores {
  const tally = new CaseTally();
  for (const [index, wanted] of gold.entries()) tally.add(wanted, system[index]);
  return tally.scores();
}

export class CaseTally {
  readonly texts: Tally;
  private readonly byCase = CASES.map(noCounts);
  private readonly byKind = KINDS.map(noCounts);

  constructor(bySentence = false) {
    this.texts = new Tally(bySentence);
  }

  /**
   * Takes the predicates of the next text. A gold predicate is answered by the one that overlaps it most, and others
   * are not scored. A slot is right if the head of its first argument ends in a gold phrase of that case.
   */
  add(gold: Gold[], system: Predicate[]): void {
    const { byCase, byKind } = this;
    const inText = noCounts();
    for (const wanted of gold.filter(({ type }) => type === "verb" || type === "adjective")) {
      const touching = system.filter((each) => overlap(each, wanted) > 0);
      const [answer] = touching.sort((a, b) => overlap(b, wanted) - overlap(a, wanted));
      for (const [index, name] of CASES.entries()) {
        const phrases = wanted.args.filter((arg) => arg.case === name);
        const head = answer?.args.find((arg) => arg.case === name)?.head;
        const kind = Math.min(...phrases.map((phrase) => KINDS.indexOf(phrase.kind ?? "")));
        for (const counts of [inText, byCase[index], ...(byKind[kind] ? [byKind[kind]] : [])]) {
          counts.gold += Number(phrases.length > 0);
          counts.system += Number(head !== undefined);
          counts.correct += Number(phrases.some(({ start, end }) => head && head.end > start && head.end <= end));
        }
      }
    }
    this.texts.push(inText);
  }

  scores(): CaseScores {
    const scored = (counts: Counts): Score & Counts => ({ ...scoreCounts(counts), ...counts });
    return {
      Cases: scored(this.texts.total),
      ByCase: Object.fromEntries(this.byCase.map((counts, index) => [CASES[index], scored(counts)])),
      ByKind: Object.fromEntries(
        this.byKind.map(scored).map(({ recall, correct, gold }, index) => [KINDS[index], { recall, correct, gold }]),
      ),
    };
  }
}
