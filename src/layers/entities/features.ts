/** What the tagger embeds for each unit, beside its state. */
import { z } from "zod";
import type { Backbone } from "../../encoders/backbone.js";
import { TRIGRAM_TABLE } from "../../encoders/builtin-backbone.js";
import { integers } from "../../memory/slab.js";
import type { Units } from "../../tokenizer/units/unit.js";
import { GAZETTEER_PLACES, type Gazetteer, type GazetteerSizes } from "./gazetteer.js";

/**
 * The columns of the input of the encoder that the component stands on, which it embeds again. That encoder was trained
 * for syntax, so its states have lost much of what a character or a lexicon says about names.
 */
export const reusedSchema = z.object({
  /** The width of that input. */
  width: z.int().nonnegative(),
  columns: z.array(z.object({ column: z.int(), table: z.int() })),
  /** Of each table. An id past the last row wraps around. */
  rows: z.array(z.int().positive()),
});
export type Reused = z.infer<typeof reusedSchema>;

const baseSchema = z.object({ tables: z.array(z.object({ rows: z.int() })), columns: z.array(z.int()) });

export function reusedColumns({ encoder }: Backbone, maxRows: number): Reused {
  if (encoder.kind !== "shared") return { width: 0, columns: [], rows: [] };
  const { tables, columns } = baseSchema.parse(encoder.base);
  const kept = [...new Set(columns)].filter((table) => table !== TRIGRAM_TABLE);
  return {
    width: columns.length,
    columns: columns.flatMap((table, column) => (kept.includes(table) ? [{ column, table: kept.indexOf(table) }] : [])),
    rows: kept.map((table) => Math.min(maxRows, tables[table].rows)),
  };
}

const WIDTH = 16;
const LARGE_TABLE = 1000;

/** The gazetteer's places come first, then its classes if they have no vectors, then the reused columns. */
export function featureSpec(reused: Reused, gazetteer: GazetteerSizes | undefined, dropout: number): object {
  const table = (rows: number, width = WIDTH): object =>
    rows > LARGE_TABLE ? { rows, width, dropout, bits: 4 } : { rows, width, dropout: dropout / 3, bits: 8 };
  const own = [table(GAZETTEER_PLACES, WIDTH / 2)];
  if (gazetteer?.vectorWidth === 0) own.push(table(gazetteer.classes + 1));
  return {
    tables: [...own, ...reused.rows.map((rows, index) => table(rows, index ? WIDTH : 2 * WIDTH))],
    columns: [...own.keys(), ...reused.columns.map(({ table }) => own.length + table)],
    vectorWidth: gazetteer?.vectorWidth ?? 0,
  };
}

/** `ids` is the encoder's input for `units`. Both results have a row for each unit. */
export function featuresOf(
  units: Units,
  ids: ArrayLike<number>,
  { width, columns, rows }: Reused,
  gazetteer?: Gazetteer,
): { features: Int32Array; vectors: Int32Array } {
  const cover = gazetteer?.cover(units);
  const classes = gazetteer?.sizes.vectorWidth === 0 ? cover?.classes : undefined;
  const features = integers(units.length * (columns.length + (classes ? 2 : 1)));
  for (let unit = 0, at = 0; unit < units.length; unit++) {
    features[at++] = cover ? cover.places[unit] : 0;
    if (classes) features[at++] = classes[unit];
    for (let index = 0; index < columns.length; index++) {
      features[at++] = ids[unit * width + columns[index].column] % rows[columns[index].table];
    }
  }
  return { features, vectors: gazetteer && cover ? gazetteer.vectors(cover.classes) : new Int32Array() };
}
