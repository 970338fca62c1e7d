/** Matches as a table for a spreadsheet. */
import { csvCell, csvHeader } from "../formats/csv/cells.js";
import type { FieldColumns } from "../formats/csv/field-columns.js";
import type { Match } from "./match.js";

const COLUMNS = ["id", "form", "lemma", "upos", "deprel"] as const;

export function matchHeader(nodes: string[], fields: FieldColumns): string {
  const own = ["file", "id", ...nodes.flatMap((node) => COLUMNS.map((field) => `${node}.${field}`)), "text"];
  const { names, last } = fields.header(own);
  return csvHeader([...own, ...names, ...last]);
}

export function matchRow({ file, id, nodes, sentence, document, source }: Match, fields: FieldColumns): string {
  const words = Object.values(nodes).flatMap((word) => COLUMNS.map((field) => word[field]));
  const own = [file, id, ...words, document.text.slice(sentence.start, sentence.end)];
  const { cells, end } = fields.cells(source);
  return [...own.map(csvCell), ...cells].join(",") + end;
}
