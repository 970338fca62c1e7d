/** What the linear models read of each unit. Saved tokenizers depend on every bit of these values. */
import type { EncoderInput } from "../encoders/backbone.js";
import { keyHash } from "../encoders/hash.js";
import { characterClassOf } from "../encoders/unit-features.js";
import type { Units } from "../tokenizer/units/unit.js";

/** What a lexicon says of each unit. The first id tells the class of the likeliest word, and the unit's place in it. */
export interface LexiconIds {
  columns: number;
  /** `columns` ids for each unit, unit after unit. */
  ids(units: Units): Int32Array;
}

export const NO_LEXICON: LexiconIds = { columns: 0, ids: () => NO_IDS };
const NO_IDS = new Int32Array();

/** Joins two hashes, in order. The high bits of the result are the well-mixed ones. */
export function join(first: number, second: number): number {
  const hash = Math.imul(first, 0x9e3779b1) + second;
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
}

/** The units of one text, as numbers. The arrays are reused, and each has a 0 after the last unit. */
export class UnitFeatures {
  length = 0;
  keys = new Int32Array(0);
  /** Each unit's class of characters, and whether a space stands before it. */
  scripts = new Int32Array(0);
  /** The first of the lexicon's ids, or 0. */
  classes = new Int32Array(0);
  ids: Int32Array = NO_IDS;
  readonly columns: number;

  constructor(private readonly lexicon: LexiconIds) {
    this.columns = lexicon.columns;
  }

  read({ text, units }: EncoderInput): void {
    const { length, spaced } = units;
    if (length >= this.keys.length) {
      [this.keys, this.scripts, this.classes] = [0, 1, 2].map(() => new Int32Array(2 * length + 1));
    }
    const { keys, scripts, classes, columns } = this;
    const ids = length ? this.lexicon.ids(units) : NO_IDS;
    for (let unit = 0; unit < length; unit++) {
      keys[unit] = keyHash(units.keys[unit]);
      scripts[unit] = 2 * characterClassOf(text, units, unit) + 2 + (unit > 0 ? spaced[unit] : 0);
      classes[unit] = columns ? ids[unit * columns] + 1 : 0;
    }
    keys[length] = scripts[length] = classes[length] = 0;
    this.length = length;
    this.ids = ids;
  }
}
