/** What the linear models read of each unit. Saved tokenizers depend on every bit of these values. */

import type { EncoderInput } from "../encoders/backbone.js";
import { keyHash } from "../encoders/hash.js";
import { characterClassOf } from "../encoders/unit-features.js";
import { type LexiconFeatures, wordMatcher } from "../encoders/word-matcher.js";
import type { WordTable } from "../lexicon/trie.js";
import { FIRST_CAPACITY } from "../memory/first-capacity.js";

/** The units of one text, as numbers. The arrays are reused, and each has a 0 after the last unit. */
export class UnitFeatures {
  length = 0;
  keys = new Int32Array(FIRST_CAPACITY);
  /** Each unit's class of characters, and whether a space stands before it. */
  scripts = new Int32Array(FIRST_CAPACITY);
  /** One more than `wordClass` in `listed`, or 0. */
  classes = new Int32Array(FIRST_CAPACITY);
  /** What the lexicon says, if the model has one. */
  listed: LexiconFeatures | undefined;
  private readonly match?: ReturnType<typeof wordMatcher>;

  constructor(lexicon?: WordTable) {
    this.match = lexicon && wordMatcher(lexicon);
  }

  read({ text, units }: EncoderInput): void {
    const { length, spaced } = units;
    if (length >= this.keys.length) {
      [this.keys, this.scripts, this.classes] = [0, 1, 2].map(() => new Int32Array(2 * length + 1));
    }
    const { keys, scripts, classes } = this;
    const listed = this.match?.(units);
    for (let unit = 0; unit < length; unit++) {
      keys[unit] = keyHash(units.keys[unit]);
      scripts[unit] = 2 * characterClassOf(text, units, unit) + 2 + (unit > 0 ? spaced[unit] : 0);
      classes[unit] = listed ? listed.wordClass[unit] + 1 : 0;
    }
    keys[length] = scripts[length] = classes[length] = 0;
    this.length = length;
    this.listed = listed;
  }
}
