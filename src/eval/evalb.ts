import type { Document } from "../document/document.js";
import { KugiriError, type Place } from "../document/errors.js";
import { COLLINS } from "./evalb-parameters.js";
import { compareTrees, type Tree, type TreeCounts, type TreeOptions } from "./evalb-tree.js";
import { type Score, scoreTally, type Tallied, zeroCounts } from "./score.js";

/** Bracket scores of the sentences that have `from` to `to` words. */
export interface LengthScore extends Score {
  from: number;
  to: number;
  trees: number;
}

/** Shares are in percent. */
export interface TreeScores {
  Brackets: Score;
  ExactMatch: number;
  /** The mean number of crossing brackets in a tree, and the shares of trees with none and with at most two. */
  Crossing: { average: number; none: number; atMostTwo: number };
  Tags: number;
  /** A malformed or unfaithful tree has no right bracket. `valid` is the share of the others. */
  Trees: { count: number; malformed: number; unfaithful: number; valid: number };
  /** The trees whose words differ from the gold ones. They count in no score. `tree` counts from 1. */
  LeftOut: (Place & { tree: number; reason: string })[];
  Cutoff: LengthScore;
  /** In bins of 10 words; empty bins are left out. */
  ByLength: LengthScore[];
}

export interface EvalbOptions extends Partial<TreeOptions> {
  /** Where the tree with this index stands, for messages. */
  locate?: (side: "gold" | "system", index: number) => Place;
}

const MAX_ERROR = 10;

/**
 * Evalb's scores, under `COLLINS` by default. Words are deleted from both trees by their gold tags. As in Evalb, a tree
 * whose words differ is left out, and more of those than `MAX_ERROR` stop the scoring.
 */
export function scoreTrees(gold: Document[], system: Document[], options: EvalbOptions = {}): TreeScores {
  return tallyTrees(gold, system, options).scores;
}

/** A tree that is left out has counts of zero. */
export function tallyTrees(gold: Document[], system: Document[], options: EvalbOptions = {}): Tallied<TreeScores> {
  const { parameters = COLLINS, byCharacters, locate = () => ({}) } = options;
  const { maxErrors = MAX_ERROR, cutoff } = parameters;
  const wanted = treesOf(gold);
  const found = treesOf(system);
  const paired = Math.min(wanted.length, found.length);
  const counts: TreeCounts[] = [];
  const tallies = { Brackets: zeroCounts(paired) };
  const leftOut: TreeScores["LeftOut"] = [];
  for (let index = 0; index < paired && leftOut.length <= maxErrors; index++) {
    try {
      const compared = compareTrees(wanted[index], found[index], { parameters, byCharacters });
      counts.push(compared);
      tallies.Brackets[index] = compared;
    } catch (error) {
      if (!(error instanceof KugiriError)) throw error;
      leftOut.push({ tree: index + 1, ...locate("system", index), reason: error.reason });
    }
  }

  const sizes = `The gold file has ${wanted.length} and the system file ${found.length} trees.`;
  const refusal = (why: string): KugiriError => {
    const [{ tree, reason, ...place }] = leftOut;
    return new KugiriError("words-differ", `tree ${tree} differs: ${reason} ${why}`, place);
  };
  if (wanted.length !== found.length) {
    if (leftOut.length) throw refusal(sizes);
    const place = locate(wanted.length > found.length ? "gold" : "system", paired);
    throw new KugiriError("counts-differ", `tree ${paired + 1} is in only one file. ${sizes}`, place);
  }
  if (leftOut.length > maxErrors) throw refusal(`More trees differ than MAX_ERROR, which is ${maxErrors}.`);
  if (leftOut.length && !counts.length) throw refusal("No tree is left to score.");
  return { scores: { ...summarise(counts, cutoff), LeftOut: leftOut }, tallies };
}

/** A document with no sentence stands for one empty tree, which is how some parsers give up. */
function treesOf(documents: Document[]): Tree[] {
  return documents.flatMap(({ text, sentences }) =>
    sentences.length ? sentences.map(({ phrase }) => ({ text, phrase })) : [{ text }],
  );
}

function summarise(all: TreeCounts[], cutoff: number): Omit<TreeScores, "LeftOut"> {
  // Evalb passes over a sentence that is all punctuation.
  const scored = all.filter(({ words }) => words > 0);
  const share = (trees: TreeCounts[], test: (tree: TreeCounts) => boolean): number =>
    (100 * trees.filter(test).length) / (trees.length || 1);
  const between = (from: number, to: number): LengthScore => {
    const trees = all.filter(({ length }) => length >= from && length <= to);
    return { from, to, trees: trees.length, ...scoreTally(trees) };
  };
  const bins = new Set(all.filter(({ length }) => length > 0).map(({ length }) => Math.ceil(length / 10)));
  return {
    Brackets: scoreTally(all),
    ExactMatch: share(scored, (tree) => !tree.failure && tree.correct === tree.gold && tree.correct === tree.system),
    Crossing: {
      average: total(scored, "crossing") / (scored.length || 1),
      none: share(scored, ({ crossing, failure }) => !failure && crossing === 0),
      atMostTwo: share(scored, ({ crossing, failure }) => !failure && crossing <= 2),
    },
    Tags: (100 * total(all, "tagged")) / (total(all, "words") || 1),
    Trees: {
      count: all.length,
      malformed: all.filter(({ failure }) => failure === "malformed").length,
      unfaithful: all.filter(({ failure }) => failure === "unfaithful").length,
      valid: share(all, ({ failure }) => !failure),
    },
    Cutoff: between(1, cutoff),
    ByLength: [...bins].sort((a, b) => a - b).map((bin) => between(10 * bin - 9, 10 * bin)),
  };
}

function total(trees: TreeCounts[], count: Exclude<keyof TreeCounts, "failure">): number {
  return trees.reduce((sum, tree) => sum + tree[count], 0);
}
