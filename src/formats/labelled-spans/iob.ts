/** A token and its tag on each row, and a blank line after each sentence. */
import Papa from "papaparse";
import type { Span } from "../../document/document.js";
import { excerpt, KugiriError } from "../../document/errors.js";
import { hasUnspacedScript, trimSpace } from "../../document/white-space.js";
import type { LabelledText } from "./labelled-text.js";
import { isTag, spansOfTags } from "./tags.js";

export interface Row {
  line: number;
  text: string;
}

/** The columns of a file. */
interface Layout {
  split(row: string): string[];
  token: number;
  tag: number;
}

const SETTING = /^#\s*([\w.]+(?: id)?)\s*=\s*(.*)$/;
const HEADER = /(?:^|[\s,;"])(?:tags?|labels?|ner|ner_tags?|iob|bio|タグ|ラベル|标签)(?:$|[\s,;"])/i;
/** How corpora of Thai write a space as a token. */
const SPACE_TOKEN = /^(?:<_>|<space>)$/;

const SPLITTERS: Layout["split"][] = [
  // A spreadsheet may quote a cell, but a quotation mark alone is a token.
  (row) => row.split("\t").map((cell) => (/^".+"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell)),
  // A row that starts with its tag has a space for its token.
  (row) => (/^ +\S+\s*$/.test(row) ? ["", row] : row.replace(/^[ \t]+/, "").split(/[ \t]+/)),
  (row) => Papa.parse<string[]>(row, { delimiter: "," }).data[0],
  (row) => Papa.parse<string[]>(row, { delimiter: ";" }).data[0],
];

export function endsSentence(row: string): boolean {
  return /^[\s,;]*$/.test(row) || /^\s*-DOCSTART-/.test(row);
}

/** Reads the sentences of one file. The first of them shows the columns. */
export class IobReader {
  private layout?: Layout;

  /** Undefined if the rows are all comments. */
  read(rows: Row[]): LabelledText | undefined {
    let body = rows.filter(({ text }) => !isComment(text));
    if (!this.layout && body.length && HEADER.test(body[0].text) && !hasTag(body[0].text)) body = body.slice(1);
    if (!body.length) return undefined;
    this.layout ??= layoutOf(body);
    const { split, token, tag } = this.layout;
    const cells = body.map(({ text, line }) => {
      const row = split(text).map(trimSpace);
      if (!isTag(row[tag] ?? "")) throw untagged({ text, line }, `in column ${tag + 1}`);
      return { token: SPACE_TOKEN.test(row[token]) ? "" : row[token], tag: row[tag] };
    });
    const tokens = cells.map((cell) => cell.token);
    const written = rows.map(({ text }) => SETTING.exec(text)).find((found) => found?.[1] === "text")?.[2];
    const { text, places } = (written && aligned(tokens, written)) || joined(tokens);
    const spans = spansOfTags(
      places,
      cells.map((cell) => cell.tag),
    );
    return { line: body[0].line, text, spans, unlabelled: [] };
  }
}

function hasTag(row: string): boolean {
  return SPLITTERS.some((split) => split(row).slice(1).map(trimSpace).some(isTag));
}

function isComment(row: string): boolean {
  return SETTING.test(row) || (row.startsWith("#") && !hasTag(row));
}

/**
 * The tag is the last one of a row, as in CoNLL-2003, where a chunk tag comes before it. If the rows are numbered it is
 * the first, as in Universal NER and GermEval, where other levels follow. Of two columns, either may be the tag.
 */
function layoutOf(rows: Row[]): Layout {
  for (const split of SPLITTERS) {
    const table = rows.map(({ text }) => split(text).map(trimSpace));
    const numbered =
      table[0].length > 2 && table.every(([first], index) => Number(first) === index + Number(table[0][0]));
    const isTagged = (column: number): boolean =>
      2 * table.filter((row) => isTag(row[column] ?? "")).length >= rows.length;
    const token = numbered && !table.every((row) => isTag(row[1] ?? "")) ? 1 : 0;
    const columns = [...table[0].keys()].filter((column) => column > token && isTagged(column));
    if (columns.length) return { split, token, tag: columns[token ? 0 : columns.length - 1] };
    if (table[0].length === 2 && isTagged(0)) return { split, token: 1, tag: 0 };
  }
  throw untagged(rows.find(({ text }) => !hasTag(text)) ?? rows[0], "after its token");
}

function untagged({ text, line }: Row, where: string): KugiriError {
  const advice = "Write a token and a tag such as O, B-ORG or I-ORG on each row, or a JSON object on each line.";
  return new KugiriError("bad-iob", `${excerpt(text)} has no tag ${where}. ${advice}`, { line });
}

interface PlacedTokens {
  text: string;
  places: Span[];
}

/** The tokens in the text of a `# text =` comment, if they spell it. */
function aligned(tokens: string[], text: string): PlacedTokens | undefined {
  let end = 0;
  const places: Span[] = [];
  for (const token of tokens) {
    const start = text.indexOf(token, end);
    if (start < 0 || trimSpace(text.slice(end, start))) return undefined;
    end = start + token.length;
    places.push({ start, end });
  }
  return trimSpace(text.slice(end)) ? undefined : { text, places };
}

/** Japanese, Chinese and Thai get a space only for an empty token, or between two words in Latin letters. */
function joined(tokens: string[]): PlacedTokens {
  const unspaced = tokens.some(hasUnspacedScript);
  let text = "";
  const places = tokens.map((token, index) => {
    const last = tokens[index - 1] ?? "";
    const latin = /[A-Za-z]$/.test(last) && /^[A-Za-z]/.test(token) && last.length + token.length > 2;
    if (!token || (last && (latin || !unspaced))) text += " ";
    text += token;
    return { start: text.length - token.length, end: text.length };
  });
  return { text, places };
}
