/** The training of the model of word edges, on the features that its use computes. */

import { type AdaGrad, MIN_GRADIENT } from "../../linear/adagrad.js";
import { WEIGHT_SCALE } from "../../linear/classifier.js";
import { GAPS, rowsPerUnit, writeRows } from "../../pointwise/edges.js";
import type { UnitFeatures } from "../../pointwise/features.js";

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
