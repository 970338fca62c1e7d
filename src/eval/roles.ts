import type { Document, Predicate, Sentence, Span } from "../document/document.js";
import { excerpt, KugiriError, type Place } from "../document/errors.js";
import { type Counts, type Score, scoreCounts, scoreTally, type Tallied, zeroCounts } from "./score.js";

export interface RoleScores {
  /** Exact labelled spans, micro-averaged. */
  Roles: Score;
  /** The means over the roles that either side uses. */
  RolesMacro: Score;
  /** When the predicates are given, all three are the accuracy. Absent if the gold side names no frame. */
  Frames?: Score;
  Predicates: Score;
  ByRole: Record<string, Score & Counts>;
}

/** A predicate with its spans counted in characters other than white space, so that word cuts do not matter. */
interface Item {
  characters: string;
  key: string;
  frame: string;
  args: Map<string, string>;
}

/** The gold predicates of one text that wait for a partner, last first. A `row` is a place in the tallies. */
interface Unpaired {
  row: number;
  bySpan: Map<string, (Item & { row: number })[]>;
}

/**
 * Predicates pair up when their sentences and spans are the same, in order where several are. The arguments and frame
 * of one with no partner are errors. A system sentence that `gold` lacks is refused; `locate` places its document.
 */
export function scoreRoles(gold: Document[], system: Document[], locate?: (index: number) => Place): RoleScores {
  return tallyRoles(gold, system, locate).scores;
}

/** Files have a line for each predicate, so neighbouring gold sentences with the same text are tallied as one. */
export function tallyRoles(
  gold: Document[],
  system: Document[],
  locate?: (index: number) => Place,
): Tallied<RoleScores> {
  const wanted = gold.flatMap(({ text, sentences }) =>
    sentences.map((sentence) => ({ characters: squeezed(text, sentence), items: itemsOf(text, sentence) })),
  );
  let last = -1;
  const rows = wanted.map(({ characters }, index) => (characters === wanted[index - 1]?.characters ? last : ++last));
  const [roles, frames, predicates] = Array.from({ length: 3 }, () => zeroCounts(last + 1));
  const byRole = new Map<string, Counts>();
  function countRole(row: number, role: string, side: keyof Counts): void {
    if (!byRole.has(role)) byRole.set(role, { correct: 0, gold: 0, system: 0 });
    (byRole.get(role) as Counts)[side]++;
    roles[row][side]++;
  }
  function count(row: number, item: Item, side: "gold" | "system"): void {
    predicates[row][side]++;
    if (item.frame) frames[row][side]++;
    for (const role of item.args.values()) countRole(row, role, side);
  }

  const waiting = new Map<string, Unpaired>();
  for (const [index, { characters, items }] of [...wanted.entries()].reverse()) {
    const row = rows[index];
    const bySpan: Unpaired["bySpan"] = waiting.get(characters)?.bySpan ?? new Map();
    waiting.set(characters, { row, bySpan });
    for (const item of items.reverse()) {
      count(row, item, "gold");
      bySpan.get(item.key)?.push({ ...item, row }) ?? bySpan.set(item.key, [{ ...item, row }]);
    }
  }
  for (const [index, { text, sentences }] of system.entries()) {
    for (const item of sentences.flatMap((sentence) => itemsOf(text, sentence))) {
      const unpaired = waiting.get(item.characters);
      if (!unpaired) {
        const reason = `the sentence ${excerpt(item.characters)} is not in the gold file. Score files of the same text.`;
        throw new KugiriError("different-text", reason, locate?.(index));
      }
      const partner = unpaired.bySpan.get(item.key)?.pop();
      const { row } = partner ?? unpaired;
      count(row, item, "system");
      if (!partner) continue;
      predicates[row].correct++;
      if (item.frame && item.frame === partner.frame) frames[row].correct++;
      for (const [span, role] of item.args) if (partner.args.get(span) === role) countRole(row, role, "correct");
    }
  }

  const each = [...byRole].sort(([a], [b]) => (a < b ? -1 : 1));
  const scores = each.map(([role, counts]) => [role, { ...scoreCounts(counts), ...counts }] as const);
  const mean = (name: keyof Score): number => scores.reduce((sum, [, score]) => sum + score[name] / scores.length, 0);
  const framed = frames.some(({ gold }) => gold > 0);
  return {
    scores: {
      Roles: scoreTally(roles),
      RolesMacro: { precision: mean("precision"), recall: mean("recall"), f1: mean("f1") },
      ...(framed && { Frames: scoreTally(frames) }),
      Predicates: scoreTally(predicates),
      ByRole: Object.fromEntries(scores),
    },
    tallies: { Roles: roles, ...(framed && { Frames: frames }), Predicates: predicates },
  };
}

function squeezed(text: string, { start, end }: Span): string {
  return text.slice(start, end).replace(/\s/g, "");
}

function itemsOf(text: string, sentence: Sentence): Item[] {
  const characters = squeezed(text, sentence);
  const before = [0];
  for (let unit = sentence.start; unit < sentence.end; unit++) {
    before.push(before[before.length - 1] + Number(!/\s/.test(text[unit])));
  }
  const keyOf = ({ start, end }: Span): string => `${before[start - sentence.start]}-${before[end - sentence.start]}`;
  return (sentence.predicates ?? []).map((predicate: Predicate) => {
    const args = new Map(predicate.args.map((arg) => [keyOf(arg), arg.role]));
    return { characters, key: keyOf(predicate), frame: predicate.frame, args };
  });
}
