/** Reads CSV and TSV as spreadsheets save them: the text of one column, with the other cells of each row. */
import { excerpt, KugiriError } from "../../document/errors.js";
import { freeName, stringify } from "../json.js";
import { checkNotWorkbook } from "../workbook.js";
import { findHeader, type Header, isBlank, namedWidth, OPENING_LINES } from "./header.js";
import { type CsvRecord, Records, strayQuote } from "./records.js";

export interface CsvReadOptions {
  /** The name of the column that holds the text. The default is `text`. */
  column?: string;
  /** For messages. */
  file?: string;
  /** Is told when lines above the header are left out. */
  note?: (message: string) => void;
}

export interface SourceRow {
  text: string;
  /** The other cells, as a JSON object of strings. */
  source: string;
  /** The line on which the row starts. */
  line: number;
}

/** The rows under a header. */
class Body {
  readonly records: Records;
  private readonly width: number;
  /** Each column's name in JSON, with its colon. */
  private readonly keys: string[];

  constructor(
    private readonly header: Header,
    private readonly place: number,
  ) {
    const { names, delimiter } = header;
    this.records = new Records(delimiter);
    this.width = Math.max(namedWidth(header), place + 1);
    // In JSON Lines, `text` is the text that is parsed.
    this.keys = names.map((name) => `${stringify(name === "text" ? freeName(name, names) : name)}:`);
  }

  /** Undefined for the header, also where joined files repeat it, and for a blank row or one above the header. */
  rowOf({ cells, line, literal }: CsvRecord): SourceRow | undefined {
    const { header, place, width, keys } = this;
    if (line <= header.line || cells.every(isBlank)) return undefined;
    if (keys.length === 1) return { text: cells.join(header.delimiter), source: "{}", line };
    if (literal && cells.length !== keys.length) throw strayQuote(line);
    if (header.cells.every((cell, at) => cell === cells[at])) return undefined;
    let fields = "";
    for (let at = 0; at < Math.max(width, cells.length); at++) {
      const cell = cells[at] ?? "";
      if (at === place || (at >= width && isBlank(cell))) continue;
      if (at >= keys.length) throw tooManyCells(cell, header, line);
      fields += `${fields && ","}${keys[at]}${stringify(cell)}`;
    }
    return { text: cells[place] ?? "", source: `{${fields}}`, line };
  }
}

/** Such a row has most likely had its text cut in two, so to read it would lose the second half. */
function tooManyCells(cell: string, { cells, delimiter }: Header, line: number): KugiriError {
  const reason = `this row has more cells than the header's ${cells.length}: ${excerpt(cell)} has no column.`;
  const fix = `Put quotation marks around a cell that holds ${JSON.stringify(delimiter)}, or add a column to the header.`;
  return new KugiriError("csv-cells", `${reason} ${fix}`, { line });
}

/** Takes a table's lines in batches. It holds them only until it has found the header. */
class Table {
  private opening: string[] = [];
  private body?: Body;
  private line = 0;

  constructor(private readonly options: CsvReadOptions) {}

  *rows(lines: string[], isLast: boolean): Generator<SourceRow> {
    try {
      for (const text of this.body ? lines : this.open(lines, isLast)) {
        const body = this.body as Body;
        const record = body.records.add(text, ++this.line);
        const row = record && body.rowOf(record);
        if (row) yield row;
      }
      if (isLast) this.body?.records.end();
    } catch (error) {
      throw error instanceof KugiriError ? error.at({ file: this.options.file }) : error;
    }
  }

  /** The lines from the header on, once it is found. */
  private open(lines: string[], isLast: boolean): string[] {
    const { column, file, note } = this.options;
    const opening = this.opening.concat(lines);
    this.opening = opening;
    if (opening.length === 0) return [];
    checkNotWorkbook(opening[0]);
    opening[0] = opening[0].replace(/^\ufeff/, "");
    const found = findHeader(opening.slice(0, OPENING_LINES), column, isLast || opening.length >= OPENING_LINES);
    if (!found) return [];
    const { header, place } = found;
    if (header.titled)
      note?.(`${file ?? "The table"}: the header is on line ${header.line}. What is above it is left out.`);
    this.body = new Body(header, place);
    this.opening = [];
    this.line = header.line - 1;
    return opening.slice(this.line);
  }
}

/** The rows that each batch of lines completes. Each lot must be read before the next is asked for. */
export async function* readSourceRows(
  batches: AsyncIterable<string[]> | Iterable<string[]>,
  options: CsvReadOptions,
): AsyncGenerator<Iterable<SourceRow>> {
  const table = new Table(options);
  for await (const lines of batches) yield table.rows(lines, false);
  yield table.rows([], true);
}

/** A row of a table. Every cell is a string, as it was written. */
export interface CsvRow extends Omit<SourceRow, "source"> {
  /** The other cells, by their columns' names. */
  fields: Record<string, string>;
}

const withFields = ({ text, source, line }: SourceRow): CsvRow => ({ text, fields: JSON.parse(source), line });

export function fromCsv(text: string, options: CsvReadOptions = {}): CsvRow[] {
  return Array.from(new Table(options).rows(text === "" ? [] : text.split(/\r\n?|\n/), true), withFields);
}

/** The rows of a table, as its lines arrive. */
export async function* readCsv(
  batches: AsyncIterable<string[]> | Iterable<string[]>,
  options: CsvReadOptions = {},
): AsyncGenerator<CsvRow> {
  for await (const rows of readSourceRows(batches, options)) for (const row of rows) yield withFields(row);
}
