import { type AdaGrad, MIN_GRADIENT } from "./adagrad.js";
import { Classifier, type ClassifierArrays, WEIGHT_SCALE } from "./classifier.js";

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
