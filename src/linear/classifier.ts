/** A choice among labels by a linear model. Only those that training saw with the item's key are scored. */

/** A stored weight is this many times the real one. */
export const WEIGHT_SCALE = 12;

/** Joins two hashes, in order. The high bits of the result are the well-mixed ones. */
export function join(first: number, second: number): number {
  const hash = Math.imul(first, 0x9e3779b1) + second;
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
}

export interface ClassifierArrays {
  /** A hash table of pairs: a key, and the offset of its candidates in `lists`. */
  slots: Uint32Array;
  /** Each list is its length, then its labels. The first serves any key that is not in `slots`. */
  lists: Uint16Array;
  /** A feature's weights are consecutive, one for each label, from the place that its hash names. */
  weights: Int8Array | Float32Array;
}

export const MAX_FEATURES = 32;

/** The slot that holds `key`, or else the empty one that would. */
export function slotOf(slots: Uint32Array, key: number): number {
  const mask = slots.length - 2;
  let slot = (key >> 7) & mask;
  while (slots[slot] !== key && slots[slot] !== 0) slot = (slot + 2) & mask;
  return slot;
}

/** Never 0, and a small integer. */
export function keyOf(hash: number): number {
  return (hash >>> 2) | 1;
}

/** `item` numbers the choices in a text. Only training reads it, to find the right label. */
export class Classifier {
  /** The caller writes the hashes of an item's features here before it calls `choose`. */
  readonly features = new Int32Array(MAX_FEATURES);
  /** How far the last choice led the second best, in log odds times `WEIGHT_SCALE`. */
  lead = 0;
  readonly lists: Uint16Array;
  protected readonly slots: Uint32Array;
  protected readonly weights: ClassifierArrays["weights"];
  protected readonly scores: Float32Array;
  private readonly shift: number;

  constructor({ slots, lists, weights }: ClassifierArrays, labels: number) {
    this.slots = slots;
    this.lists = lists;
    this.weights = weights;
    this.scores = new Float32Array(labels);
    this.shift = 32 - Math.log2(weights.length - labels);
  }

  /** The list of candidates for `key` or, if training seldom saw that, for the broader `fallback`. */
  candidates(key: number, fallback: number, _item: number): number {
    const { slots } = this;
    const slot = slotOf(slots, keyOf(key));
    return slots[(slots[slot] ? slot : slotOf(slots, keyOf(fallback))) + 1];
  }

  /** The best label of the list, by the first `count` features. It turns those into places in `weights`. */
  choose(list: number, count: number, _item: number): number {
    const { features, lists, weights, scores, shift } = this;
    for (let index = 0; index < count; index++) features[index] >>>= shift;
    let best = 0;
    let top = -(2 ** 20);
    let second = top;
    for (let place = 0, size = lists[list]; place < size; place++) {
      const label = lists[list + 1 + place];
      let score = 0;
      for (let index = 0; index < count; index++) score += weights[features[index] + label];
      scores[place] = score;
      if (score > top) {
        second = top;
        top = score;
        best = label;
      } else if (score > second) second = score;
    }
    this.lead = top - second;
    return best;
  }
}

/** A score this high is as good as certain. */
export const SURE = 8 * WEIGHT_SCALE;
const CHANCES = Float64Array.from({ length: 2 * SURE + 1 }, (_, index) => {
  return Math.round(1000 / (1 + Math.exp((SURE - index) / WEIGHT_SCALE))) / 1000;
});

/** The probability of a whole-number score, to three places. */
export function chanceOf(score: number): number {
  return CHANCES[SURE + Math.max(-SURE, Math.min(SURE, score))];
}
