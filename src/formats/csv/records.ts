/** Joins the lines of a table into records, as a quoted cell may hold line breaks. */
import Papa from "papaparse";
import { KugiriError } from "../../document/errors.js";
import { LINE_LIMIT } from "../line-limit.js";

export interface CsvRecord {
  cells: string[];
  /** The line on which it starts. */
  line: number;
  /** Its quotation marks are not CSV's, as in `"最高"でした`, and were read as text. */
  literal?: boolean;
}

export function strayQuote(line: number): KugiriError {
  const reason = "a quotation mark opens a cell in this row, and none closes it before a delimiter or a line end.";
  const fix = 'Remove it, or quote the whole cell and double each mark inside, as in """a"" b".';
  return new KugiriError("csv-quote", `${reason} ${fix}`, { line });
}

export class Records {
  private readonly parser: Papa.Parser;
  /** The lines of a record whose last cell is still open. */
  private open?: { text: string; line: number };

  constructor(private readonly delimiter: string) {
    this.parser = new Papa.Parser({ delimiter, newline: "\n" });
  }

  /** Takes the next line, and gives the record that it ends, if any. */
  add(text: string, line: number): CsvRecord | undefined {
    const { open, delimiter } = this;
    const hasQuote = text.includes('"');
    if (!open) {
      if (!hasQuote) return { cells: text.split(delimiter), line };
      const cells = this.cellsOf(text);
      if (typeof cells !== "string") return { cells: this.checked(cells, text, line), line };
      if (cells === "MissingQuotes") this.open = { text, line };
      else if (text.split('"').length % 2 === 1) return { cells: text.split(delimiter), line, literal: true };
      else throw strayQuote(line);
      return undefined;
    }
    open.text += `\n${text}`;
    // The new line alone tells whether the record ends, so a long cell is not read again for each of its lines.
    const rest = hasQuote ? this.cellsOf(`"${text}`) : "MissingQuotes";
    if (rest === "InvalidQuotes" || open.text.length > LINE_LIMIT) throw strayQuote(open.line);
    if (rest === "MissingQuotes") return undefined;
    this.open = undefined;
    return { cells: this.cellsOf(open.text) as string[], line: open.line };
  }

  /** Call it after the last line. */
  end(): void {
    if (this.open) throw strayQuote(this.open.line);
  }

  /** After a space a quotation mark opens nothing, so a text that was quoted in that way would be cut apart. */
  private checked(cells: string[], text: string, line: number): string[] {
    const isCut = (cell: string): boolean => /^ +"[^"]*$/.test(cell) && text.includes(this.delimiter + cell);
    if (!cells.some(isCut)) return cells;
    throw new KugiriError("csv-quote", "a space stands before the quotation mark that opens a cell. Remove it.", {
      line,
    });
  }

  /** The cells of a record, or the code of its first fault. */
  private cellsOf(text: string): string[] | Papa.ParseError["code"] {
    // With no line end, Papa Parse would not allow spaces after the last quotation mark.
    const { data, errors }: Papa.ParseResult<string[]> = this.parser.parse(`${text}\n`, 0, false);
    return errors[0]?.code ?? data[0];
  }
}
