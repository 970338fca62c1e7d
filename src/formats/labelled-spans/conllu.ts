/** Spans in the MISC column of CoNLL-U, where their layer's declaration puts them. */
import type { Document, LabelledSpan, Sentence } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import { fromConllu } from "../conllu/reader.js";
import type { DeclaredLayers } from "../declared-layer.js";
import type { Row } from "./iob.js";
import type { LabelledText } from "./labelled-text.js";
import { isTag } from "./tags.js";

const COLUMNS = 10;

/** Whether a sentence has ten columns, none of them all tags as in an IOB file. Undefined if it is only comments. */
export function isConllu(rows: Row[]): boolean | undefined {
  const table = rows.filter(({ text }) => !text.startsWith("#")).map(({ text }) => text.split("\t"));
  if (!table.length) return undefined;
  if (table[0].length !== COLUMNS || !/^\d+([-.]\d+)?$/.test(table[0][0])) return false;
  const words = table.filter(([id]) => /^\d+$/.test(id));
  // A form or a lemma may look like a tag.
  return table[0].every((_, column) => column < 3 || !words.every((cells) => isTag(cells[column] ?? "")));
}

export function labelledTextOf({ text, sentences }: Document, field: string, line: number): LabelledText {
  const found = sentences.map((sentence) => sentence[field as keyof Sentence] as LabelledSpan[] | undefined);
  return { line, text, spans: found.flatMap((spans) => spans ?? []), unlabelled: [], unmarked: !found.some(Boolean) };
}

/** Undefined if the rows are all comments. */
export function fromConlluRows(layers: DeclaredLayers, rows: Row[], field: string): LabelledText | undefined {
  const [{ line }] = rows;
  try {
    const [document] = fromConllu(layers, rows.map(({ text }) => text).join("\n"));
    return document.sentences[0].words.length ? labelledTextOf(document, field, line) : undefined;
  } catch (error) {
    if (!(error instanceof KugiriError)) throw error;
    throw new KugiriError(error.code, error.reason, { line: line + (error.place.line ?? 1) - 1 });
  }
}
