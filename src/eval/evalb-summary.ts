/** The figures that Evalb gives beside its bracket score, added up tree by tree. */
import type { TreeCounts } from "./evalb-tree.js";
import { type Score, scoreCounts, Tally } from "./score.js";

/** Bracket scores of the sentences that have `from` to `to` words. */
export interface LengthScore extends Score {
  from: number;
  to: number;
  trees: number;
}

/** Shares are in percent. */
export interface TreeFigures {
  ExactMatch: number;
  /** The mean number of crossing brackets in a tree, and the shares of trees with none and with at most two. */
  Crossing: { average: number; none: number; atMostTwo: number };
  Tags: number;
  /** A malformed or unfaithful tree has no right bracket. `valid` is the share of the others. */
  Trees: { count: number; malformed: number; unfaithful: number; valid: number };
  Cutoff: LengthScore;
  /** In bins of 10 words; empty bins are left out. */
  ByLength: LengthScore[];
}

export class TreeSummary {
  private readonly trees = { count: 0, malformed: 0, unfaithful: 0, valid: 0 };
  private readonly sums = { scored: 0, exact: 0, crossing: 0, none: 0, atMostTwo: 0, words: 0, tagged: 0 };
  private readonly short = new Tally();
  private readonly bins = new Map<number, Tally>();

  constructor(private readonly cutoff: number) {}

  add(tree: TreeCounts): void {
    const { trees, sums, bins } = this;
    const { correct, gold, system, length, crossing, words, tagged, failure } = tree;
    trees.count++;
    trees[failure ?? "valid"]++;
    if (length > 0) {
      const bin = Math.ceil(length / 10);
      const tally = bins.get(bin) ?? new Tally();
      bins.set(bin, tally);
      tally.push(tree);
      if (length <= this.cutoff) this.short.push(tree);
    }
    // Evalb passes over a sentence that is all punctuation.
    if (words === 0) return;
    sums.scored++;
    sums.words += words;
    sums.tagged += tagged;
    sums.crossing += crossing;
    if (failure) return;
    sums.exact += Number(correct === gold && correct === system);
    sums.none += Number(crossing === 0);
    sums.atMostTwo += Number(crossing <= 2);
  }

  scores(): TreeFigures {
    const { scored, exact, crossing, none, atMostTwo, words, tagged } = this.sums;
    const share = (part: number, whole = scored): number => (100 * part) / (whole || 1);
    const between = (from: number, to: number, { sentences, total }: Tally): LengthScore => {
      return { from, to, trees: sentences, ...scoreCounts(total) };
    };
    const bins = [...this.bins].sort(([a], [b]) => a - b);
    return {
      ExactMatch: share(exact),
      Crossing: { average: crossing / (scored || 1), none: share(none), atMostTwo: share(atMostTwo) },
      Tags: share(tagged, words),
      Trees: { ...this.trees, valid: share(this.trees.valid, this.trees.count) },
      Cutoff: between(1, this.cutoff, this.short),
      ByLength: bins.map(([bin, tally]) => between(10 * bin - 9, 10 * bin, tally)),
    };
  }
}
