/** The features of tags, sentence ends and multiword tokens. Training and use both run these functions. */

import type { PlacedWords } from "../encoders/placed-words.js";
import { type Classifier, join, SURE } from "../linear/classifier.js";
import { FIRST_CAPACITY } from "../memory/first-capacity.js";
import type { UnitFeatures } from "./features.js";

/** The words of one text, as numbers. The arrays are reused. Word `index` is at `index + PADDING`, among zeros. */
export class WordFeatures {
  length = 0;
  hashes = new Int32Array(FIRST_CAPACITY);
  /** What the lexicon and the script say of a word, which is all that is known of a rare one. */
  kinds = new Int32Array(FIRST_CAPACITY);
  candidates = new Int32Array(FIRST_CAPACITY);
  /** One more than each word's tag. */
  tags = new Int32Array(FIRST_CAPACITY);
  leads = new Int32Array(FIRST_CAPACITY);

  read({ keys, scripts, classes }: UnitFeatures, { first, last, parts }: PlacedWords): void {
    const { length } = first;
    if (length + 2 * PADDING > this.hashes.length) {
      const column = (): Int32Array<ArrayBuffer> => new Int32Array(2 * (length + PADDING));
      [this.hashes, this.kinds, this.candidates, this.tags, this.leads] = Array.from({ length: 5 }, column);
    }
    const { hashes, kinds, candidates } = this;
    for (let index = 0; index < length; index++) {
      const from = first[index];
      const to = last[index];
      let hash = parts[index];
      for (let unit = from; unit <= to; unit++) hash = join(hash, keys[unit]);
      hashes[index + PADDING] = hash;
      const script = (parts[index] << 12) | ((scripts[from] >> 1) << 6) | (scripts[to] >> 1);
      kinds[index + PADDING] = join(script, (classes[from] << 15) ^ classes[to]);
    }
    for (let at = length + PADDING; at < length + 2 * PADDING; at++) hashes[at] = kinds[at] = candidates[at] = 0;
    this.length = length;
  }
}

export const PADDING = 2;

/** Tags the words from left to right, into `words.tags` and `words.leads`. */
export function chooseTags(tagger: Classifier, units: UnitFeatures, placed: PlacedWords, words: WordFeatures): void {
  words.read(units, placed);
  const { length, hashes, kinds, candidates, tags, leads } = words;
  const { keys, scripts, listed } = units;
  const { features, lists } = tagger;
  for (let at = PADDING; at < length + PADDING; at++) {
    candidates[at] = tagger.candidates(hashes[at], kinds[at], at - PADDING);
  }
  for (let at = PADDING; at < length + PADDING; at++) {
    const list = candidates[at];
    if (lists[list] === 1) {
      tags[at] = lists[list + 1] + 1;
      leads[at] = SURE;
      continue;
    }
    const first = placed.first[at - PADDING];
    const last = placed.last[at - PADDING];
    const word = hashes[at];
    const before = tags[at - 1];
    // The likeliest tag of the next word, which has none yet.
    const after = at + 1 < length + PADDING ? lists[candidates[at + 1] + 1] + 1 : 0;
    const spacing = 2 * (scripts[first] & 1) + (scripts[last + 1] & 1);
    features[0] = join(1, word);
    features[1] = join(2, hashes[at - 1]);
    features[2] = join(3, hashes[at + 1]);
    features[3] = join(word, hashes[at - 1]);
    features[4] = join(word ^ 5, hashes[at + 1]);
    features[5] = join(word ^ 6, before);
    features[6] = join(word ^ 7, 4 * after + spacing);
    features[7] = join(8, (tags[at - 2] << 15) ^ before);
    features[8] = join(9, (before << 15) ^ after);
    features[9] = join(10, keys[first]);
    features[10] = join(11, keys[last]);
    features[11] = join(kinds[at], 4 * Math.min(last - first, 4) + spacing);
    features[12] = join(13, kinds[at + 1]);
    features[13] = join(14, hashes[at + 2]);
    features[14] = join(word ^ 15, kinds[at]);
    features[15] = join(kinds[at] ^ 16, listed ? listed.wordCost[first] : 0);
    features[16] = join(17, listed ? 4 * listed.wordVector[first] + (units.classes[last] & 3) : 0);
    tags[at] = tagger.choose(list, 17, at - PADDING) + 1;
    leads[at] = tagger.lead;
  }
}

/** The score of a place where training never saw a sentence end. */
export const NO_END = -4 * SURE;

/** The log odds, times `WEIGHT_SCALE`, that a sentence ends after the tagged word `index`, which is not the last. */
export function scoreEnd(ender: Classifier, { hashes, tags }: WordFeatures, index: number, spaced: number): number {
  const at = index + PADDING;
  const pair = join(2 * tags[at] + spaced, tags[at + 1]);
  const list = ender.candidates(pair, join(0, 2 * tags[at] + spaced), index);
  const { features, lists } = ender;
  if (lists[list] === 1) return lists[list + 1] ? SURE : NO_END;
  const word = (hashes[at] + spaced) | 0;
  const next = (hashes[at + 1] + spaced) | 0;
  features[0] = pair;
  features[1] = join(1, word);
  features[2] = join(2, next);
  features[3] = join(word, next);
  features[4] = join(word ^ 4, hashes[at - 1]);
  features[5] = join(next ^ 5, hashes[at + 2]);
  features[6] = join(word ^ 6, tags[at + 1]);
  features[7] = join(next ^ 7, tags[at]);
  features[8] = join(pair, tags[at - 1]);
  features[9] = join(9, spaced);
  return ender.choose(list, 10, index) ? ender.lead : 0 - ender.lead;
}

/** The number of each unit's label in `Segmentation.rewrites`. */
export function chooseRewrites(rewriter: Classifier, { length, keys, scripts }: UnitFeatures): number[] {
  const { features, lists } = rewriter;
  const keyAt = (unit: number): number => (unit < 0 || unit >= length ? 0 : keys[unit] + (scripts[unit] & 1));
  return Array.from({ length }, (_, unit) => {
    const list = rewriter.candidates(join(0, keys[unit]), 0, unit);
    if (lists[list] === 1) return lists[list + 1];
    // Every run of up to four units that holds this one.
    let count = 0;
    for (let first = unit - 3; first <= unit; first++) {
      for (let last = first, hash = unit - first; last < first + 4; last++) {
        hash = join(hash, keyAt(last));
        if (last >= unit) features[count++] = hash;
      }
    }
    return rewriter.choose(list, count, unit);
  });
}
