import Papa from "papaparse";
import { checkEntry, type DictionaryEntry, UPOS } from "../document/dictionary-entry.js";
import { excerpt, KugiriError } from "../document/errors.js";

const COLUMNS = ["form", "upos", "xpos", "lemma", "force"];
const YES = /^(true|yes|y|1|x|force)$/i;
const NO = /^(false|no|n|0|)$/i;

/** A user dictionary: CSV or TSV under a header that has `form`, or else one word a line. Other columns are ignored. */
export function fromDictionary(text: string, { file }: { file?: string } = {}): DictionaryEntry[] {
  const top = text.match(/^.*[^\s,;"].*$/m)?.[0] ?? "";
  const delimiter = /(^|[\t,;])\s*"?\s*form\s*"?\s*($|[\t,;])/i.test(top) ? (top.match(/[\t,;]/)?.[0] ?? "\t") : "\t";
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), { delimiter, newline: "\n" });
  const entries: DictionaryEntry[] = [];
  let places: number[] | undefined;
  let line = 1;
  try {
    data.forEach((written, index) => {
      if (index === errors[0]?.row)
        throw fault('A quotation mark is not closed. Write a word that holds one as "a""b".');
      const cells = written.map((cell) => cell.trim());
      if (cells.some(Boolean)) {
        const header = places ? undefined : headerOf(cells);
        places ??= header ?? [];
        if (!header) entries.push(places.length ? tableEntry(cells, places) : listEntry(cells));
      }
      line++;
      for (const cell of written) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    });
  } catch (error) {
    throw error instanceof KugiriError ? error.at({ file, line }) : error;
  }
  if (!places?.length && entries.length > 1 && entries.every(({ form }) => /\D[,;]|[,;]\D/.test(form))) {
    throw needsHeader().at({ file });
  }
  return entries;
}

function needsHeader(): KugiriError {
  return fault(`There are several columns, so the file needs a header such as "${COLUMNS.join(",")}".`);
}

function fault(reason: string): KugiriError {
  return new KugiriError("dictionary-format", reason);
}

/** The place of each known column, then the number of columns. */
function headerOf(cells: string[]): number[] | undefined {
  const names = cells.map((cell) => cell.normalize("NFKC").toLowerCase());
  if (!names.includes("form")) return undefined;
  const twice = COLUMNS.find((column) => names.indexOf(column) !== names.lastIndexOf(column));
  if (twice) throw fault(`The header has the column ${twice} twice.`);
  return [...COLUMNS.map((column) => names.indexOf(column)), names.length];
}

function tableEntry(cells: string[], places: number[]): DictionaryEntry {
  if (cells.slice(places[COLUMNS.length]).some(Boolean)) {
    throw fault("This row has more cells than the header. Put a word that holds a comma in quotation marks.");
  }
  const [form, upos, xpos, lemma, force] = COLUMNS.map((_, column) => cells[places[column]] ?? "");
  if (!YES.test(force) && !NO.test(force)) throw fault(`force is ${excerpt(force)}; write true or false.`);
  const entry: DictionaryEntry = { form };
  if (upos && upos !== "_") entry.upos = upos.normalize("NFKC").toUpperCase();
  if (xpos && xpos !== "_") entry.xpos = xpos;
  if (lemma && lemma !== "_") entry.lemma = lemma;
  if (YES.test(force)) entry.force = true;
  checkEntry(entry);
  return entry;
}

/** A comma may be part of a word, as in 1,000, but not where the line looks like a table's. */
function listEntry(cells: string[]): DictionaryEntry {
  const entry = { form: cells[0] };
  const tabular =
    /[,;]/.test(entry.form) && entry.form.split(/[,;]/).some((part, index) => index && isColumn(part.trim()));
  if (tabular || cells.findLastIndex(Boolean) > 0) throw needsHeader();
  checkEntry(entry);
  return entry;
}

function isColumn(part: string): boolean {
  return UPOS.includes(part) || /^$|^(u|x)?pos$|^lemma$|詞/i.test(part);
}
