import { WEIGHT_SCALE } from "./classifier.js";

/** A smaller gradient is not worth the time of its step. */
export const MIN_GRADIENT = 0.005;
/** Keeps a feature's first steps in proportion to their gradients. */
const FIRST_SQUARES = 0.5;

/** Smaller weights are saved as 0, which makes the file compress well. */
const MIN_WEIGHT = 1;

/** Weights, in units of `1 / WEIGHT_SCALE`, that each have their own falling rate (Duchi, Hazan and Singer, 2011). */
export class AdaGrad {
  readonly weights: Float32Array;
  private readonly squares: Float32Array;

  constructor(
    size: number,
    public rate: number,
    start: ArrayLike<number> = [],
  ) {
    this.weights = new Float32Array(size);
    this.weights.set(start);
    this.squares = new Float32Array(size).fill(FIRST_SQUARES);
  }

  step(place: number, gradient: number): void {
    this.squares[place] += gradient * gradient;
    this.weights[place] -= (WEIGHT_SCALE * this.rate * gradient) / Math.sqrt(this.squares[place]);
  }

  /** As bytes. */
  rounded(): Int8Array {
    const bytes = new Int8Array(this.weights.length);
    for (let place = 0; place < bytes.length; place++) {
      const weight = this.weights[place];
      if (Math.abs(weight) >= MIN_WEIGHT) bytes[place] = Math.max(-127, Math.min(127, Math.round(weight)));
    }
    return bytes;
  }
}
