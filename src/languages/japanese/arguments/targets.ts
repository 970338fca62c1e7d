/** What the network should say of each pair, from a corpus whose words are not the parser's. */
import type { Span } from "../../../document/document.js";
import { wordRanges } from "../../../document/word-ranges.js";
import { overlap } from "../../../eval/cases.js";
import type { GoldArgument, GoldPredicate } from "../../../formats/roles/cases.js";
import { type Clauses, PAIR_COLUMNS } from "./encoding.js";

/**
 * The pairs that teach something. Each has a bit for each case: in `gold` that the pair has it, and in `known` that the
 * corpus says whether its predicate does.
 */
export type Targets = Record<"pairs" | "gold" | "known", Int32Array>;

export function targetsOf(clauses: Clauses, pairs: Int32Array, corpus: GoldPredicate[], cases: string[]): Targets {
  const { tree, chunks, predicates } = clauses;
  const rangeOf = wordRanges(
    chunks.map(({ first, last }) => ({ start: tree.words[first].start, end: tree.words[last].end })),
  );
  const chunkOf = (head: Span): number => rangeOf(head).last;
  const count = pairs.length / PAIR_COLUMNS;
  const targets = { gold: new Int32Array(count), known: new Int32Array(count) };

  for (const { chunk, kind } of predicates) {
    const rows = new Map<number, number>();
    for (let row = 0; row < count; row++)
      if (pairs[row * PAIR_COLUMNS] === chunk) rows.set(pairs[row * PAIR_COLUMNS + 1], row);
    const partner = corpus.findLast((each) => overlap(each, tree.words[chunks[chunk].head]) > 0);
    // An adjective that a whole corpus passes over is an adverb, or a part of a name.
    if (!partner && (kind !== "adjective" || corpus.some(({ labelled }) => labelled))) continue;
    for (const [bit, name] of cases.entries()) {
      if (partner?.labelled?.includes(name) === false) continue;
      const args = nearest(partner?.args.filter((arg) => arg.case === name) ?? []);
      const right = args.flatMap(({ head }) => rows.get(chunkOf(head)) ?? []);
      if (args.length && !right.length) continue;
      for (const row of right) targets.gold[row] |= 1 << bit;
      for (const row of rows.values()) targets.known[row] |= 1 << bit;
    }
  }
  const { gold, known } = targets;
  return {
    pairs: pairs.filter((_, at) => known[Math.floor(at / PAIR_COLUMNS)]),
    gold: gold.filter((_, row) => known[row]),
    known: known.filter(Boolean),
  };
}

/** Of conjuncts, only the last is the predicate's dependent, and its phrase holds the others. */
function nearest(args: GoldArgument[]): GoldArgument[] {
  const dependents = args.filter(({ kind }) => kind !== "zero");
  return dependents.length ? dependents : args;
}
