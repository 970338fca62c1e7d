/** Fixed vectors for words. They say what a predicate means when training never saw it. */
import { z } from "zod";
import { excerpt, KugiriError } from "../../document/errors.js";
import type { BinaryFiles } from "../../encoders/backbone.js";
import { openSections, packSections } from "../../lexicon/sections.js";
import type { Lesson } from "../method.js";
import { type FileOrProgram, nameOf } from "./input.js";
import { NO_ROW, packSpellings, type SpellingArrays, Spellings } from "./spellings.js";

export const VECTORS_FILE = "vectors.bin";
/** What a component's settings say of the vectors in `VECTORS_FILE`. */
export const wordVectorsSchema = z.object({ width: z.int().positive() });

interface VectorTables {
  width: number;
  spellingCount: number;
}

/** A vector goes to the network as integers with this root mean square. */
export const VECTOR_SCALE = 32;
/** The best even step between 16 levels, for normal values of variance 1. */
const STEP = 0.335;
const LONGEST_WORD = 10;
/** The vector of this rank counts half in a sum, so that endings such as する add little to a word. */
const HALF_WEIGHT_RANK = 100;

/** `words` has a line of spellings for each vector, commonest first. `values` has two in each byte. */
export function packVectorRows(width: number, words: readonly string[], values: Uint8Array): Uint8Array {
  const { count, arrays } = packSpellings(words);
  return packSections({ width, spellingCount: count } satisfies VectorTables, { ...arrays, values });
}

/** Packs lines of spellings between spaces, a tab, and values between spaces. */
export function packVectors(text: string, file: string): Uint8Array {
  const words: string[] = [];
  const bytes: number[] = [];
  let width = 0;
  for (const [index, line] of text.split("\n").entries()) {
    if (!line.trim()) continue;
    const [spellings, numbers = ""] = line.trim().split("\t");
    const vector = numbers.trim().split(/ +/).map(Number);
    width ||= vector.length;
    if (vector.length !== width || width % 2 || !vector.every(Number.isFinite)) {
      const form = "Write words, a tab, and the same even number of values on every line.";
      throw new KugiriError("bad-vectors", `cannot read ${excerpt(line)}. ${form}`, { file, line: index + 1 });
    }
    const unit = Math.hypot(...vector) / Math.sqrt(width) || 1;
    const codes = vector.map((value) => Math.max(0, Math.min(15, Math.round(value / unit / STEP + 7.5))));
    for (let at = 0; at < width; at += 2) bytes.push(16 * codes[at] + codes[at + 1]);
    words.push(spellings.normalize("NFKC"));
  }
  if (!width) throw new KugiriError("bad-vectors", "this file has no vectors.", { file });
  return packVectorRows(width, words, new Uint8Array(bytes));
}

/** Saves the vectors in `input` with the component, or else those of its parent. */
export async function learnVectors(
  input: FileOrProgram | undefined,
  { read, save, parentFiles }: Pick<Lesson<unknown, unknown>, "read" | "save" | "parentFiles">,
): Promise<WordVectors | undefined> {
  const file = input ? packVectors(await read(input), nameOf(input)) : parentFiles[VECTORS_FILE];
  if (!file) return undefined;
  await save(VECTORS_FILE, file);
  return new WordVectors(file);
}

/** Training asks with each stretch of the corpus. */
const opened = new WeakMap<Uint8Array, WordVectors>();

export function openVectors({ [VECTORS_FILE]: file }: BinaryFiles): WordVectors | undefined {
  if (file && !opened.has(file)) opened.set(file, new WordVectors(file));
  return opened.get(file);
}

export class WordVectors {
  readonly width: number;
  private readonly bytes: Uint8Array;
  private readonly spellingCount: number;
  /** Each sum is made here, since allocating it takes longer than adding it up. */
  private readonly sum: Float32Array;
  private readonly spellings: Spellings;
  /** For each Han character that was asked for, the sum of the words that hold it. */
  private readonly characters = new Map<number, Int32Array>();

  constructor(file: Uint8Array) {
    const { tables, arrays } = openSections<VectorTables, SpellingArrays & { values: Uint8Array }>(file);
    this.width = tables.width;
    this.spellingCount = tables.spellingCount;
    this.bytes = arrays.values;
    this.sum = new Float32Array(tables.width);
    this.spellings = new Spellings(arrays);
  }

  /** The sum for `words`. One that is not listed is cut into the fewest that are, or else counts as zero. */
  ofWords(words: string[]): Int32Array {
    const sum = this.sum.fill(0);
    for (const word of words) {
      for (const row of this.cut(word.normalize("NFKC"))) this.add(sum, row, (row + 1) / (row + HALF_WEIGHT_RANK));
    }
    return scaled(sum);
  }

  /** What the Han characters of `text` mean in all the words that they spell. */
  ofCharacters(text: string): Int32Array {
    const sum = this.sum.fill(0);
    for (let index = 0; index < text.length; index++) {
      const vector = this.character(text.charCodeAt(index));
      for (let at = 0; vector && at < this.width; at++) sum[at] += vector[at];
    }
    return scaled(sum);
  }

  private character(code: number): Int32Array | undefined {
    const rows = this.characters.has(code) ? undefined : this.spellings.rowsWith(code);
    if (rows) {
      const sum = new Float32Array(this.width);
      for (const row of rows) this.add(sum, row, 1);
      this.characters.set(code, scaled(sum));
    }
    return this.characters.get(code);
  }

  private add(sum: Float32Array, row: number, weight: number): void {
    for (let at = 0, byte = (row * this.width) / 2; at < this.width; at += 2, byte++) {
      const codes = this.bytes[byte];
      sum[at] += weight * ((codes >> 4) - 7.5);
      sum[at + 1] += weight * ((codes & 15) - 7.5);
    }
  }

  /** A character in no word costs as much as three words, and of two cuts as long the one with commoner words wins. */
  private cut(text: string): number[] {
    const whole = this.spellings.rowOf(text);
    if (whole !== NO_ROW) return [whole];
    // For each end: the cost of the best cut up to it, and the start and row of that cut's last word.
    const best = [{ cost: 0, start: 0, row: NO_ROW }];
    for (let end = 1; end <= text.length; end++) {
      best[end] = { cost: best[end - 1].cost + 3, start: end - 1, row: NO_ROW };
      for (let start = Math.max(0, end - LONGEST_WORD); start < end; start++) {
        const row = this.spellings.rowOf(text, start, end);
        if (row === NO_ROW) continue;
        const cost = best[start].cost + 1 + row / (2 * this.spellingCount);
        if (cost < best[end].cost) best[end] = { cost, start, row };
      }
    }
    const rows: number[] = [];
    for (let end = text.length; end > 0; end = best[end].start) if (best[end].row !== NO_ROW) rows.push(best[end].row);
    return rows.reverse();
  }
}

function scaled(sum: Float32Array): Int32Array {
  let squares = 0;
  for (let at = 0; at < sum.length; at++) squares += sum[at] * sum[at];
  const vector = new Int32Array(sum.length);
  const factor = squares && VECTOR_SCALE / Math.sqrt(squares / sum.length);
  for (let at = 0; at < sum.length; at++) vector[at] = Math.round(factor * sum[at]);
  return vector;
}
