/** Documents as a table: each row is a record's fields, a sentence's id, and one word or span of that sentence. */
import type { Document, Span } from "../../document/document.js";
import { commentValue } from "../conllu/sentence.js";
import { inCodePoints, type JsonOptions } from "../json.js";
import { sentenceId } from "../part.js";
import { csvCell, csvHeader } from "./cells.js";
import { FieldColumns, type FieldNames } from "./field-columns.js";

/** What a table has a row for. */
export interface RowKind {
  columns: string[];
  /** For each sentence, each row's span, and its cells as CSV. */
  rows(document: Document): { span: Span; cells: string }[][];
}

export class CsvWriter {
  private readonly fields: FieldColumns;

  constructor(
    private readonly kind: RowKind,
    fields?: FieldNames,
  ) {
    this.fields = new FieldColumns(fields);
  }

  header(): string {
    const own = ["sent_id", "start", "end", ...this.kind.columns];
    const { names, last } = this.fields.header(own);
    return csvHeader([...names, ...own, ...last]);
  }

  /** The rows of a document, a sentence at a time. */
  *pieces(document: Document, { id, source, offsets, part }: JsonOptions & { id?: string }): Generator<string> {
    const { cells: given, end } = this.fields.cells(source);
    const move = offsets === "codepoints" ? inCodePoints(document.text) : undefined;
    for (const [index, rows] of this.kind.rows(document).entries()) {
      const name = commentValue(document.sentences[index], "sent_id") ?? sentenceId(id, index, part);
      const opening = [...given, csvCell(name)].join(",");
      let text = "";
      for (const { span, cells } of rows) {
        const place = move ? move(span) : span;
        text += `${opening},${place.start},${place.end},${cells}${end}`;
      }
      yield text;
    }
  }
}
