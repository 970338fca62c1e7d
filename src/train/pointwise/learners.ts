/** The training of each linear model, on the features that its use computes. */
import { Classifier, type ClassifierArrays } from "../../pointwise/classifier.js";
import { GAPS, rowsPerUnit, WEIGHT_SCALE, writeRows } from "../../pointwise/edges.js";
import type { UnitFeatures } from "../../pointwise/features.js";
import { type AdaGrad, MIN_GRADIENT } from "./adagrad.js";

export class EdgeLearner {
  private rows = new Int32Array(0);
  private width = 0;
  private length = 0;

  constructor(readonly table: AdaGrad) {}

  read(features: UnitFeatures): void {
    this.width = rowsPerUnit(features);
    this.length = features.length;
    if (this.length * this.width > this.rows.length) this.rows = new Int32Array(2 * this.length * this.width);
    writeRows(features, Math.log2(this.table.weights.length / GAPS), this.rows);
  }

  /** As `EdgeModel` scores the gap before the unit `gap`. */
  score(gap: number): number {
    const { rows, width } = this;
    const { weights } = this.table;
    let score = 0;
    for (let unit = Math.max(0, gap - 2); unit < Math.min(this.length, gap + 2); unit++) {
      for (let at = unit * width; at < (unit + 1) * width; at++) score += weights[GAPS * rows[at] + gap - unit + 1];
    }
    return score;
  }

  learn(gap: number, starts: boolean): void {
    const { rows, width, table } = this;
    const gradient = 1 / (1 + Math.exp(-this.score(gap) / WEIGHT_SCALE)) - Number(starts);
    if (Math.abs(gradient) < MIN_GRADIENT) return;
    for (let unit = Math.max(0, gap - 2); unit < Math.min(this.length, gap + 2); unit++) {
      for (let at = unit * width; at < (unit + 1) * width; at++) table.step(GAPS * rows[at] + gap - unit + 1, gradient);
    }
  }
}

export type Candidates = Omit<ClassifierArrays, "weights">;

/** A classifier that is told the right label of each item, or `IGNORED`, before it is asked. */
export interface Pupil extends Classifier {
  gold: number[];
}

/** Takes a step of softmax regression with each choice. */
export class ChoiceLearner extends Classifier implements Pupil {
  gold: number[] = [];

  constructor(
    private readonly candidateArrays: Candidates,
    readonly table: AdaGrad,
    labels: number,
  ) {
    super({ ...candidateArrays, weights: table.weights }, labels);
  }

  override choose(list: number, count: number, item: number): number {
    const best = super.choose(list, count, item);
    const { lists, scores, features, table } = this;
    const size = lists[list];
    const gold = this.gold[item];
    let top = -Infinity;
    let isListed = false;
    for (let place = 0; place < size; place++) {
      top = Math.max(top, scores[place]);
      isListed ||= lists[list + 1 + place] === gold;
    }
    if (!isListed) return best;
    let total = 0;
    for (let place = 0; place < size; place++) {
      scores[place] = Math.exp((scores[place] - top) / WEIGHT_SCALE);
      total += scores[place];
    }
    for (let place = 0; place < size; place++) {
      const label = lists[list + 1 + place];
      const gradient = scores[place] / total - Number(label === gold);
      if (Math.abs(gradient) < MIN_GRADIENT) continue;
      for (let index = 0; index < count; index++) table.step(features[index] + label, gradient);
    }
    return best;
  }

  pack(): ClassifierArrays {
    return { ...this.candidateArrays, weights: this.table.rounded() };
  }
}
