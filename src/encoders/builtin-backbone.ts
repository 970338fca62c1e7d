import { z } from "zod";
import { memoizeKeys } from "../memory/memoize.js";
import { integers } from "../memory/slab.js";
import type { ModelLanguage } from "../rules/model-language.js";
import { idTensor, runSome } from "../runtime/network.js";
import { unitSchemeSchema } from "../tokenizer/units/scheme.js";
import type { UnitCutter } from "../tokenizer/units/unit.js";
import { unitCutter } from "../tokenizer/units/units.js";
import type { Backbone, BinaryFiles, EncoderInput } from "./backbone.js";
import { keyHash, mix, rowOfHash } from "./hash.js";
import { keepStates, keptStates } from "./shared-states.js";
import { CHARACTER_CLASSES, characterClassOf, LEXICON_FILE, withPlainStops } from "./unit-features.js";
import { LEXICON_IDS, openWordList, WORD_LIST_FILE } from "./word-list.js";
import { wordMatcher } from "./word-matcher.js";

const size = z.int().positive();
const rate = z.number().min(0).lt(1);

/** A hashed table. Two of its values share a byte when exported, so its width is even. */
export const tableSchema = z.strictObject({ rows: size, width: size.multipleOf(2) });

/** What a recipe says under `encoder`. */
export const encoderSchema = z.strictObject({
  width: size.default(192),
  dilations: z.array(size).default([1, 2, 4, 1]),
  unitWidth: size.default(64),
  bigrams: tableSchema.default({ rows: 65536, width: 32 }),
  trigrams: tableSchema.default({ rows: 65536, width: 16 }),
  dropout: rate.default(0.15),
  embeddingDropout: rate.default(0.25),
});

export const builtinSchema = z.object({
  kind: z.literal("builtin"),
  units: unitSchemeSchema,
  /** Row 0 of the unit table stands for every other key, so these start at row 1. */
  vocabulary: z.array(z.string()),
  encoder: encoderSchema,
  /** With a word list in `WORD_LIST_FILE`: how many of its words have vectors, and their width. */
  lexicon: z.strictObject({ vectors: z.int().nonnegative(), vectorWidth: size }).optional(),
  /** Whether the component has the Japanese lexicon, in `LEXICON_FILE`. */
  unidic: z.boolean().optional(),
});
export type BuiltinSettings = z.infer<typeof builtinSchema>;

/** For each unit: its key, its character class with the spacing around it, its bigrams to left and right, and its trigram. */
const COLUMNS = [0, 1, 2, 2, 3];
export const TRIGRAM_TABLE = 3;
/** The place among the tables of a word list's vectors, which training leaves as they are. */
export const VECTOR_TABLE = 4;
/** With a word list, also its vector and its word's, that word's class and cost, and the words that touch it. */
const WORD_LIST_COLUMNS = [VECTOR_TABLE, VECTOR_TABLE, 5, 6, 7];
const EDGE = 0;

export function vocabularyKey(key: string): string {
  return key.toLowerCase();
}

export interface BuiltinBackbone extends Backbone {
  cut: UnitCutter;
}

/** The small convolutional encoder of the ready models. It needs no tokenizer, only a list of unit keys. */
export async function builtinBackbone(
  settings: BuiltinSettings,
  language: ModelLanguage,
  files: BinaryFiles,
): Promise<BuiltinBackbone> {
  const { units: scheme, vocabulary, encoder, lexicon } = settings;
  const unidic = settings.unidic ? files[LEXICON_FILE] : undefined;
  const lattice = unidic && (await language.part("lexicons", "unidic")).features(unidic);
  const latticeColumns = lattice?.rows.length ?? 0;
  /** The lattice's columns share one table, each from its own first row. */
  const firstRows = [0];
  for (const count of lattice?.rows ?? []) firstRows.push(firstRows[firstRows.length - 1] + count);
  const rows = new Map(vocabulary.map((key, index) => [key, index + 1]));
  const cut = unitCutter(scheme, await language.part("units", scheme.kind));
  const match = lexicon && wordMatcher(openWordList(files[WORD_LIST_FILE]));
  const columns = lexicon ? [...COLUMNS, ...WORD_LIST_COLUMNS] : [...COLUMNS];
  if (lattice) columns.push(...Array(latticeColumns).fill(Math.max(...columns) + 1));
  const rowOf = memoizeKeys((key) => rows.get(vocabularyKey(key)) ?? 0);

  function features({ text, units }: EncoderInput): Int32Array {
    const { length, spaced, keys } = units;
    const ids = integers(length * columns.length);
    if (!length) return ids;
    const listed = match?.(units);
    const found = lattice?.ids(units);
    let nextHash = keyHash(keys[0]);
    let left = mix(EDGE, nextHash);
    for (let index = 0, at = 0; index < length; index++) {
      const hash = nextHash;
      const more = index + 1 < length;
      nextHash = more ? keyHash(keys[index + 1]) : EDGE;
      const before = index > 0 ? spaced[index] : 0;
      const after = more ? spaced[index + 1] : 0;
      const next = nextHash + after;
      const characterClass = characterClassOf(text, units, index);
      const right = mix(hash, next);
      ids[at++] = rowOf(keys[index]);
      ids[at++] = 4 * characterClass + 2 * before + after;
      ids[at++] = rowOfHash(left, encoder.bigrams.rows);
      ids[at++] = rowOfHash(right, encoder.bigrams.rows);
      ids[at++] = rowOfHash(mix(left, next), encoder.trigrams.rows);
      left = right;
      if (listed) {
        ids[at++] = listed.unitVector[index];
        ids[at++] = listed.wordVector[index];
        ids[at++] = listed.wordClass[index];
        ids[at++] = listed.wordCost[index];
        ids[at++] = listed.matches[index];
      }
      if (!found) continue;
      for (let column = 0; column < latticeColumns; column++) {
        ids[at++] = firstRows[column] + found[index * latticeColumns + column];
      }
    }
    return ids;
  }

  const dropout = encoder.embeddingDropout;
  const small = { rows: LEXICON_IDS, width: 16, dropout: dropout / 2, bits: 8 };
  const wordListTables = lexicon
    ? [{ ...small, rows: lexicon.vectors + 1, width: lexicon.vectorWidth, frozen: true }, small, small, small]
    : [];
  const latticeTables = lattice
    ? [{ ...small, rows: firstRows[latticeColumns], dropout: dropout / 4, spread: 0.3 }]
    : [];
  return {
    kind: "builtin",
    language,
    lexicon: unidic,
    encoder: {
      kind: "builtin",
      tables: [
        { rows: vocabulary.length + 1, width: encoder.unitWidth, dropout: dropout / 2, bits: 8 },
        { rows: 4 * CHARACTER_CLASSES.length, width: 16, dropout: 0, bits: 8 },
        { ...encoder.bigrams, dropout, bits: 4 },
        { ...encoder.trigrams, dropout, bits: 4 },
        ...wordListTables,
        ...latticeTables,
      ],
      denseTables: 2,
      columns,
      width: encoder.width,
      dilations: encoder.dilations,
      dropout: encoder.dropout,
    },
    cut: (text) => withPlainStops(cut(text)),
    example: (input) => ({ fields: { ids: features(input) }, cost: input.units.length, length: 0 }),
    async encode(network, batch, { states, signal } = {}) {
      const kept = batch.map(({ text, units }) => states && keptStates(states, settings, text, units));
      const inputs = batch.map((input, index) =>
        kept[index] || !input.units.length ? undefined : { ids: idTensor(features(input), columns.length) },
      );
      const results = await runSome(network, "units", inputs, signal);
      return batch.map(({ text, units }, index) => {
        const outputs = kept[index] ?? Object.assign(results[index], inputs[index]);
        if (states) keepStates(states, text, { encoder: settings, units, outputs });
        return outputs;
      });
    },
  };
}
