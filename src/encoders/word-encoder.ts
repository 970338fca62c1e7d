/** The input of the back end's word encoder: a BiLSTM over the words of one sentence. */
import { z } from "zod";
import { integers } from "../memory/slab.js";
import { idTensor, type Network, type Outputs, runSome } from "../runtime/network.js";
import type { Units } from "../tokenizer/units/unit.js";
import type { Example, Spec } from "./backbone.js";
import { tableSchema } from "./builtin-backbone.js";
import { keyHash, mix, rowOfHash } from "./hash.js";
import type { PlacedWords } from "./placed-words.js";

/** What a recipe says under `options.words`. */
export const wordEncoderSchema = z.strictObject({
  width: z.int().positive().default(256),
  hidden: z.int().positive().default(192),
  layers: z.int().positive().default(2),
  dropout: z.number().min(0).lt(1).default(0.2),
  /** Embeddings of whole words. */
  table: tableSchema.default({ rows: 32768, width: 32 }),
  tableDropout: z.number().min(0).lt(1).default(0.4),
});
export type WordEncoder = z.infer<typeof wordEncoderSchema>;

export function wordEncoderSpec({ table, tableDropout, ...sizes }: WordEncoder): Omit<Spec, "kind"> {
  return { ...sizes, tables: [{ ...table, dropout: tableDropout, bits: 4 }] };
}

/** A network's word encoder as the option `words`, and the width of its `head` as the option `name`. */
export function wordOptions(network: Spec, head: string, name: string): Record<string, unknown> {
  const table = z.object({ ...tableSchema.shape, dropout: z.number() });
  const sizes = { width: z.int(), hidden: z.int(), layers: z.int(), dropout: z.number() };
  const { data } = z
    .object({
      words: z.object({ ...sizes, tables: z.array(table) }),
      wordHeads: z.array(z.object({ kind: z.string(), hidden: z.int().optional() })),
    })
    .safeParse(network);
  if (!data) return {};
  const { tables, ...words } = data.words;
  const [{ rows, width, dropout }] = tables;
  return {
    words: { ...words, table: { rows, width }, tableDropout: dropout },
    [name]: data.wordHeads.find(({ kind }) => kind === head)?.hidden,
  };
}

function wordFeatures({ first, last, parts }: PlacedWords, { keys }: Units, rows: number): Int32Array {
  const features = integers(first.length);
  for (let index = 0; index < first.length; index++) {
    let hash = parts[index];
    for (let unit = first[index]; unit <= last[index]; unit++) hash = mix(hash, keyHash(keys[unit]));
    features[index] = rowOfHash(hash, rows);
  }
  return features;
}

/** `example` with the word encoder's input and the word heads' `targets`. A passage has no words. */
export function withWords(
  example: Example,
  { placed, units, rows }: { placed: PlacedWords; units: Units; rows: number },
  targets: Example["fields"],
): Example {
  const { first, last } = placed;
  const fields = { ...example.fields, first, last, features: wordFeatures(placed, units, rows), ...targets };
  return { fields, cost: example.cost, length: example.length || first.length };
}

/** Runs the `words` graph. A sentence with no placed words has no outputs. */
export function encodeWords(
  network: Network,
  batch: readonly { placed: PlacedWords; encoding: { visibleUnits: Units; outputs: Outputs } }[],
  rows: number,
  signal?: AbortSignal,
): Promise<Outputs[]> {
  const inputs = batch.map(({ placed, encoding: { visibleUnits, outputs } }) => {
    if (!placed.words.length) return undefined;
    const features = idTensor(wordFeatures(placed, visibleUnits, rows), 1);
    return { unitStates: outputs.unitStates, first: idTensor(placed.first), last: idTensor(placed.last), features };
  });
  return runSome(network, "words", inputs, signal);
}
