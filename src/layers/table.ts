/** `toCsv`. */
import type { Document } from "../document/document.js";
import { namesIn } from "../formats/csv/field-columns.js";
import { CsvWriter } from "../formats/csv/writer.js";
import { type JsonOptions, stringify } from "../formats/json.js";
import { DECLARATIONS, ROW_LAYERS } from "./layers.js";
import { spanRows } from "./span-rows.js";
import { wordRows } from "./word-rows.js";

export interface CsvWriteOptions extends Pick<JsonOptions, "offsets"> {
  /** What each row is: `words`, the default, or a sentence's list of spans, such as `entities` or `predicates`. */
  rows?: string;
  /** For each document, the cells that begin its rows. */
  fields?: readonly Record<string, unknown>[];
}

/** A whole file, with its header. Its columns are those of the layers that the documents have. */
export function toCsv(documents: Document | Document[], options: CsvWriteOptions = {}): string {
  const { rows = "words", fields = [], offsets } = options;
  const list = [documents].flat();
  const sentences = list.flatMap((document) => document.sentences);
  const given = DECLARATIONS.filter(
    ({ spanFields }) => spanFields?.some((field) => sentences.some((sentence) => sentence[field])) ?? true,
  );
  const layer = ROW_LAYERS.get(rows);
  const kind = layer ? spanRows(rows, layer) : wordRows(given.map(({ name }) => name));
  const sources = fields.map((each) => stringify(each));
  const writer = new CsvWriter(kind, { names: namesIn(sources) });
  const pieces = list.flatMap((document, index) => [
    ...writer.pieces(document, { id: `${index + 1}`, source: sources[index], offsets }),
  ]);
  return writer.header() + pieces.join("");
}
