import type { Document } from "../document/document.js";
import { KugiriError, type Place } from "../document/errors.js";
import { COLLINS } from "./evalb-parameters.js";
import { type TreeFigures, TreeSummary } from "./evalb-summary.js";
import { compareTrees, type Tree, type TreeOptions } from "./evalb-tree.js";
import { type Score, scoreCounts, Tally } from "./score.js";

export interface TreeScores extends TreeFigures {
  Brackets: Score;
  /** The trees whose words differ from the gold ones. They count in no score. `tree` counts from 1. */
  LeftOut: (Place & { tree: number; reason: string })[];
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
  const { locate } = options;
  const tally = new TreeTally(options);
  const [wanted, found] = [gold, system].map(treesOf);
  for (let index = 0; index < Math.max(wanted.length, found.length); index++) {
    tally.add(wanted[index], found[index], (side) => locate?.(side, index) ?? {});
  }
  return tally.scores();
}

/** A document with no sentence stands for one empty tree, which is how some parsers give up. */
export function treesOf(documents: Document[]): Tree[] {
  return documents.flatMap(({ text, sentences }) =>
    sentences.length ? sentences.map(({ phrase }) => ({ text, phrase })) : [{ text }],
  );
}

export class TreeTally {
  /** A tree that is left out has counts of zero. */
  readonly brackets: Tally;
  private readonly options: TreeOptions;
  private readonly maxErrors: number;
  private readonly sizes = { gold: 0, system: 0 };
  private readonly summary: TreeSummary;
  private readonly leftOut: TreeScores["LeftOut"] = [];
  /** The first tree that only one side has. */
  private unpaired?: Place;

  constructor({ parameters = COLLINS, byCharacters }: Partial<TreeOptions>, bySentence = false) {
    this.options = { parameters, byCharacters };
    this.maxErrors = parameters.maxErrors ?? MAX_ERROR;
    this.brackets = new Tally(bySentence);
    this.summary = new TreeSummary(parameters.cutoff);
  }

  /** Takes the next tree of each side that still has one. */
  add(gold: Tree | undefined, system: Tree | undefined, locate: (side: "gold" | "system") => Place): void {
    if (gold) this.sizes.gold++;
    if (system) this.sizes.system++;
    if (!gold || !system) this.unpaired ??= locate(gold ? "gold" : "system");
    if (!gold || !system || this.leftOut.length > this.maxErrors) return;
    try {
      const counts = compareTrees(gold, system, this.options);
      this.brackets.push(counts);
      this.summary.add(counts);
    } catch (error) {
      if (!(error instanceof KugiriError)) throw error;
      this.brackets.push({});
      this.leftOut.push({ tree: this.sizes.gold, ...locate("system"), reason: error.reason });
    }
  }

  scores(): TreeScores {
    const { leftOut, maxErrors, unpaired } = this;
    const { gold, system } = this.sizes;
    const sizes = `The gold file has ${gold} and the system file ${system} trees.`;
    const refusal = (why: string): KugiriError => {
      const [{ tree, reason, ...place }] = leftOut;
      return new KugiriError("words-differ", `tree ${tree} differs: ${reason} ${why}`, place);
    };
    if (unpaired) {
      if (leftOut.length) throw refusal(sizes);
      const reason = `tree ${Math.min(gold, system) + 1} is in only one file. ${sizes}`;
      throw new KugiriError("counts-differ", reason, unpaired);
    }
    if (leftOut.length > maxErrors) throw refusal(`More trees differ than MAX_ERROR, which is ${maxErrors}.`);
    if (leftOut.length && leftOut.length === gold) throw refusal("No tree is left to score.");
    return { Brackets: scoreCounts(this.brackets.total), ...this.summary.scores(), LeftOut: leftOut };
  }
}
