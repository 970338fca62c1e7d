/** The training of each linear model, on the features that its use computes. */
import { IGNORED } from "../../encoders/backbone.js";
import { Classifier, type ClassifierArrays, keyOf, slotOf } from "../../pointwise/classifier.js";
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

/** A classifier that is told the right label of each item, or `IGNORED`, before it is asked. */
export interface Pupil extends Classifier {
  gold: number[];
}

type Tally = Map<number, number>;

function add(tallies: Map<number, Tally>, key: number, label: number): void {
  const tally = tallies.get(key);
  if (tally) tally.set(label, (tally.get(label) ?? 0) + 1);
  else tallies.set(key, new Map([[label, 1]]));
}

const sum = (tally: Tally): number => [...tally.values()].reduce((total, count) => total + count, 0);

/** Counts the labels of each key, and chooses nothing. */
export class CandidateCounter extends Classifier implements Pupil {
  gold: number[] = [];
  private readonly byKey = new Map<number, Tally>();
  private readonly byFallback = new Map<number, Tally>();
  private readonly overall = new Map<number, Tally>();

  constructor(private readonly limits: { minCount: number; minShare: number }) {
    super({ slots: new Uint32Array(2), lists: Uint16Array.of(1, 0), weights: new Int8Array(3) }, 1);
  }

  override candidates(key: number, fallback: number, item: number): number {
    const label = this.gold[item];
    if (label === IGNORED) return 0;
    const tally = this.byKey.get(key >> 2);
    // A fallback serves rare keys, so it learns only from the first times that a key is seen.
    if (!tally || (tally.get(label) ?? 0) < this.limits.minCount) {
      add(this.byFallback, fallback >> 2, label);
      add(this.overall, 0, label);
    }
    add(this.byKey, key >> 2, label);
    return 0;
  }

  /** Each list has the commonest label first. */
  pack(): Omit<ClassifierArrays, "weights"> {
    const { minCount, minShare } = this.limits;
    const lists: number[] = [];
    const offsets = new Map<string, number>();
    function offsetOf(tally: Tally): number {
      const least = minShare * sum(tally);
      const [first, ...others] = [...tally].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
      const kept = others.filter(([, count]) => count >= least).map(([label]) => label);
      const list = [kept.length + 1, first[0], ...kept.sort((a, b) => a - b)];
      if (!offsets.has(`${list}`)) offsets.set(`${list}`, lists.push(...list) - list.length);
      return offsets.get(`${list}`) as number;
    }
    offsetOf(this.overall.get(0) ?? new Map([[0, 1]]));
    const common = [...this.byKey, ...this.byFallback].filter(([, tally]) => sum(tally) >= minCount);
    const slots = new Uint32Array(2 << Math.ceil(Math.log2(1.5 * common.length + 1)));
    for (const [key, tally] of common) slots.set([keyOf(key << 2), offsetOf(tally)], slotOf(slots, key << 2));
    return { slots, lists: Uint16Array.from(lists) };
  }
}

/** Takes a step of softmax regression with each choice. */
export class ChoiceLearner extends Classifier implements Pupil {
  gold: number[] = [];

  constructor(
    private readonly candidateArrays: Omit<ClassifierArrays, "weights">,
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

  pack(least: number): ClassifierArrays {
    return { ...this.candidateArrays, weights: this.table.rounded(least) };
  }
}
