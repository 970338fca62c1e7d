/** A large list of words in classes, found in text by their hashes. Saved models depend on every detail. */
import { z } from "zod";
import { excerpt, KugiriError } from "../../document/errors.js";
import { hashText, mix, rowOfHash } from "../../encoders/hash.js";
import { memoizeKeys } from "../../memory/memoize.js";
import { integers } from "../../memory/slab.js";
import type { Units } from "../../tokenizer/units/unit.js";

export const GAZETTEER_FILE = "gazetteer.bin";

/**
 * The file has three parts: 32 bits for each word, in the order of their buckets; a byte for each bucket, with its
 * number of words; and four bits for each value of each class's vector. A word's bits are its check and its class.
 */
export const gazetteerSchema = z.object({
  words: z.int().nonnegative(),
  buckets: z.int().positive(),
  classes: z.int().positive(),
  vectorWidth: z.int().nonnegative(),
});
export type GazetteerSizes = z.infer<typeof gazetteerSchema>;

const CLASS_BITS = 15;
const MAX_CLASSES = 2 ** CLASS_BITS - 1;
const WORDS_A_BUCKET = 4;
const MAX_UNITS = 12;
/** The best even step between 16 levels, for normal values of variance 1. */
const STEP = 0.335;
const MIDDLE_LEVEL = 7.5;
const LENGTHS = 6;
/** A unit is in no listed word, or has one of four places in a word of one of these lengths. */
export const GAZETTEER_PLACES = 1 + 4 * LENGTHS;

const hasCapital = memoizeKeys((key) => Number(key !== key.toLowerCase()));
const START = hashText("");
const bucketOf = (hash: number, buckets: number): number => rowOfHash(mix(hash, 1), buckets);
const checkOf = (hash: number): number => mix(hash, 2) >>> CLASS_BITS;
const checkBit = (check: number): number => 1 << (check & 31);

/** Packs a line for each class: its words between spaces and, if classes have vectors, a tab and the values. */
export async function packGazetteer(
  text: string,
  cut: (word: string) => Units | Promise<Units>,
): Promise<{ sizes: GazetteerSizes; bytes: Uint8Array }> {
  const classOf = new Map<number, number>();
  const levels: number[] = [];
  let classes = 0;
  let vectorWidth: number | undefined;
  for (const [index, line] of text.split("\n").entries()) {
    if (!line.trim()) continue;
    const [words, values = ""] = line.trim().split("\t");
    const vector = values.split(" ").filter(Boolean).map(Number);
    vectorWidth ??= vector.length;
    if (vector.length !== vectorWidth || vectorWidth % 2 || !vector.every(Number.isFinite) || classes >= MAX_CLASSES) {
      const form = `Write at most ${MAX_CLASSES} lines of words, each with no vector or with a tab and as many values`;
      const reason = `Cannot read ${excerpt(line)} in the gazetteer. ${form} as the others, an even number.`;
      throw new KugiriError("bad-gazetteer", reason, { line: index + 1 });
    }
    classes++;
    const scale = Math.hypot(...vector) / Math.sqrt(vectorWidth) || 1;
    for (const value of vector) levels.push(Math.max(0, Math.min(15, Math.round(value / scale / STEP + MIDDLE_LEVEL))));
    for (const word of words.split(/\s+/)) {
      const units = await cut(word);
      const hash = units.keys.reduce((sofar, key) => hashText(key.toLowerCase(), sofar), START);
      if (units.length <= MAX_UNITS && !classOf.has(hash)) classOf.set(hash, classes);
    }
  }
  if (!classes) throw new KugiriError("bad-gazetteer", "The gazetteer has no words.");

  const words = classOf.size;
  const buckets = Math.ceil(words / WORDS_A_BUCKET) || 1;
  const entries = Array.from(classOf, ([hash, id]) => ({ hash, id, bucket: bucketOf(hash, buckets) }));
  entries.sort((a, b) => a.bucket - b.bucket);
  const bytes = new Uint8Array(4 * words + buckets + levels.length / 2);
  const view = new DataView(bytes.buffer);
  for (const [index, { hash, id, bucket }] of entries.entries()) {
    view.setUint32(4 * index, (checkOf(hash) << CLASS_BITS) | id, true);
    bytes[4 * words + bucket]++;
  }
  for (let at = 0; at < levels.length; at += 2) bytes[4 * words + buckets + at / 2] = 16 * levels[at] + levels[at + 1];
  return { sizes: { words, buckets, classes, vectorWidth: vectorWidth ?? 0 }, bytes };
}

/** For each unit, the listed word that covers it. Classes count from 1, and 0 stands for no word. */
export interface Cover {
  classes: Int32Array;
  places: Int32Array;
}

export class Gazetteer {
  private readonly entries: DataView;
  /** The first entry of each bucket, and then the number of entries. */
  private readonly starts: Int32Array;
  /** For each bucket, the `checkBit` of each of its words. Most stretches are no word, and this alone shows it. */
  private readonly checkBits: Int32Array;
  private readonly levels: Uint8Array;

  constructor(
    readonly sizes: GazetteerSizes,
    bytes: Uint8Array,
  ) {
    const { words, buckets } = sizes;
    this.entries = new DataView(bytes.buffer, bytes.byteOffset, 4 * words);
    this.starts = new Int32Array(buckets + 1);
    this.checkBits = new Int32Array(buckets);
    for (let bucket = 0, index = 0; bucket < buckets; bucket++) {
      const end = index + bytes[4 * words + bucket];
      this.starts[bucket + 1] = end;
      while (index < end) this.checkBits[bucket] |= checkBit(this.entries.getUint32(4 * index++, true) >>> CLASS_BITS);
    }
    this.levels = bytes.subarray(4 * words + buckets);
  }

  /** Cuts the units into listed words so that the squares of their lengths have the highest sum. */
  cover(units: Units): Cover {
    const keys = units.keys.map((key) => (hasCapital(key) ? key.toLowerCase() : key));
    // For the best cut of the units before each place: its worth, and its last word's length and class.
    const worth = integers(units.length + 1);
    const lastLength = integers(units.length + 1);
    const lastClass = integers(units.length + 1);
    for (let start = 0; start < units.length; start++) {
      let hash = START;
      for (let length = 1; length <= MAX_UNITS && start + length <= units.length; length++) {
        const end = start + length;
        hash = hashText(keys[end - 1], hash);
        const id = this.classOf(hash);
        if (!id && length > 1) continue;
        const total = worth[start] + length * length;
        if (total <= worth[end]) continue;
        worth[end] = total;
        lastLength[end] = length;
        lastClass[end] = id;
      }
    }
    const classes = integers(units.length);
    const places = integers(units.length);
    for (let end = units.length; end > 0; end -= lastLength[end]) {
      const start = end - lastLength[end];
      for (let unit = start; unit < end && lastClass[end]; unit++) {
        const place = Number(unit === start) + 2 * Number(unit === end - 1);
        classes[unit] = lastClass[end];
        places[unit] = 1 + 4 * (Math.min(LENGTHS, end - start) - 1) + place;
      }
    }
    return { classes, places };
  }

  /** The levels of each class's vector, end to end. With no class they alternate around the middle. */
  vectors(classes: Int32Array): Int32Array {
    const half = this.sizes.vectorWidth / 2;
    const values = integers(2 * half * classes.length);
    for (let unit = 0, at = 0; unit < classes.length; unit++) {
      for (let byte = 0; byte < half; byte++) {
        const pair = classes[unit] ? this.levels[(classes[unit] - 1) * half + byte] : 0x78;
        values[at++] = pair >> 4;
        values[at++] = pair & 15;
      }
    }
    return values;
  }

  private classOf(hash: number): number {
    const bucket = bucketOf(hash, this.sizes.buckets);
    const check = checkOf(hash);
    if (!(this.checkBits[bucket] & checkBit(check))) return 0;
    for (let index = this.starts[bucket]; index < this.starts[bucket + 1]; index++) {
      const entry = this.entries.getUint32(4 * index, true);
      if (entry >>> CLASS_BITS === check) return entry & MAX_CLASSES;
    }
    return 0;
  }
}
