/**
 * Whether a word starts at each unit, by logistic regression on hashed features (Neubig, Nakata and Mori, 2011). As in
 * Vaporetto, a feature is looked up once, and its row holds a weight for each of the gaps near it.
 */

import { join } from "../linear/classifier.js";
import { FIRST_CAPACITY } from "../memory/first-capacity.js";
import type { UnitFeatures } from "./features.js";

/** A row of unit `u` has weights for the gaps before the units `u - 1`, `u`, `u + 1` and `u + 2`. */
export const GAPS = 4;
/** Added to a stored weight, so that it fits an unsigned byte. */
export const WEIGHT_OFFSET = 128;

const TEXT_ROWS = 5;
const LEXICON_ROWS = 6;

export function rowsPerUnit({ listed }: UnitFeatures): number {
  return TEXT_ROWS + (listed ? LEXICON_ROWS : 0);
}

/** Writes the rows of every unit, for a table of `2 ** bits` rows. */
export function writeRows(features: UnitFeatures, bits: number, rows: Int32Array): void {
  const { length, keys, scripts, classes, listed } = features;
  const shift = 32 - bits;
  let key = (keys[0] + (scripts[0] & 1)) | 0;
  let left = join(0, key);
  for (let unit = 0, at = 0, before = 0; unit < length; unit++) {
    const script = scripts[unit];
    const after = scripts[unit + 1];
    const next = (keys[unit + 1] + (after & 1)) | 0;
    const right = join(key, next);
    const three = join(left, next);
    const around = (before << 12) | (script << 6) | after;
    rows[at++] = join(2, key) >>> shift;
    rows[at++] = right >>> shift;
    rows[at++] = three >>> shift;
    rows[at++] = join(3, around) >>> shift;
    rows[at++] = join(key, (before << 6) | after) >>> shift;
    if (listed) {
      const own = classes[unit];
      rows[at++] = join(4, own) >>> shift;
      rows[at++] = join(key ^ 5, own) >>> shift;
      rows[at++] = join(6, (own << 15) ^ classes[unit + 1]) >>> shift;
      // The unit's place in the likeliest word decides what the other ids mean.
      const place = own & 3;
      rows[at++] = join(7, 4 * listed.matches[unit] + place) >>> shift;
      rows[at++] = join(8, 4 * listed.wordCost[unit] + place) >>> shift;
      rows[at++] = join(9, 4 * listed.wordVector[unit] + place) >>> shift;
    }
    before = script;
    key = next;
    left = right;
  }
}

/** A trained table of rows. */
export class EdgeModel {
  /** For each unit of the last text: the log odds that a word starts at it, times `WEIGHT_SCALE`. */
  scores = new Int32Array(FIRST_CAPACITY);
  private rows = new Int32Array(FIRST_CAPACITY * (TEXT_ROWS + LEXICON_ROWS));
  private readonly table: Int32Array;
  private readonly bits: number;

  /** `weights` has `GAPS` bytes for each row. */
  constructor(weights: Uint8Array) {
    this.table = new Int32Array(weights.buffer, weights.byteOffset, weights.length / GAPS);
    this.bits = Math.log2(this.table.length);
  }

  score(features: UnitFeatures): Int32Array {
    const { length } = features;
    const width = rowsPerUnit(features);
    if (length >= this.scores.length) {
      this.scores = new Int32Array(2 * length + 1);
      this.rows = new Int32Array(2 * length * width);
    }
    const { scores, rows, table } = this;
    writeRows(features, this.bits, rows);
    const offset = width * WEIGHT_OFFSET;
    // The sums so far for the gaps before the last unit, this one and the next.
    let last = 0;
    let own = 0;
    let next = 0;
    for (let unit = 0, at = 0; unit < length; unit++) {
      // Two sums of bytes share each integer.
      let even = 0;
      let odd = 0;
      for (const end = at + width; at < end; at++) {
        const row = table[rows[at]];
        even = (even + (row & 0xff00ff)) | 0;
        odd = (odd + ((row >> 8) & 0xff00ff)) | 0;
      }
      if (unit > 0) scores[unit - 1] = last + (even & 0xffff) - offset;
      last = own + (odd & 0xffff) - offset;
      own = next + (even >> 16) - offset;
      next = (odd >> 16) - offset;
    }
    if (length > 0) scores[length - 1] = last;
    return scores;
  }
}
