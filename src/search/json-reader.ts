/** Reads kugiri's JSON back: a document or a list of them on each line, or indented over many lines. */

import { checkArgument } from "../checks/argument.js";
import { badArgument } from "../checks/bad-argument.js";
import { checkInput } from "../checks/parser-arguments.js";
import type { Document, Span } from "../document/document.js";
import { excerpt, KugiriError } from "../document/errors.js";
import { stringify } from "../formats/json.js";
import { LINE_LIMIT } from "../formats/line-limit.js";
import { moveSpans } from "../formats/spans.js";
import { DECLARATIONS } from "../layers/layers.js";
import { type DocumentSchemas, documentSchemas } from "../layers/schema.js";
import { figure } from "./limits.js";
import type { SearchEntry } from "./match.js";

const ADVICE = "Give what kugiri parse --format json writes, or name another --input.";

/** `advice` ends the message for a value that is no document. */
export async function* readJsonDocuments(
  batches: AsyncIterable<string[]>,
  file: string,
  advice = ADVICE,
): AsyncGenerator<SearchEntry> {
  const schemas = documentSchemas();
  let count = 0;
  let line = 0;
  let held = "";
  function* release(): Generator<SearchEntry> {
    try {
      const values = parsed(held);
      for (const value of [values].flat()) {
        const document = documentOf(value, schemas);
        const hasFields = Object.keys(value as object).length > 2;
        yield { document, file, line, ...(hasFields && { source: value === values ? held : stringify(value) }) };
      }
    } catch (error) {
      if (!(error instanceof KugiriError)) throw error;
      throw new KugiriError(error.code, `${error.reason} ${advice}`, { file, line });
    }
    held = "";
  }
  for await (const batch of batches) {
    for (const row of batch) {
      count++;
      if (row.trim() === "") continue;
      if (held === "") line = count;
      const isLast = held === "" ? !/^\s*[{[]\s*$/.test(row) : /^[}\]]\s*$/.test(row);
      held += row;
      if (isLast) yield* release();
      else if (held.length > LINE_LIMIT) {
        const reason = `this JSON value has more than ${figure(LINE_LIMIT)} characters, the limit.`;
        throw new KugiriError("line-too-long", `${reason} Put one document on each line.`, { file, line });
      }
    }
  }
  if (held !== "") yield* release();
}

function parsed(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw new KugiriError("json-syntax", `${excerpt(source)} is not valid JSON.`);
  }
}

function documentOf(value: unknown, schemas: DocumentSchemas): Document {
  const document = value as Document;
  try {
    checkArgument("search", "document", value, schemas.Document);
    checkDocument("search", "document", document);
  } catch (error) {
    if (error instanceof RangeError) throw new KugiriError("json-shape", "this is nested too deeply.");
    if (!(error instanceof KugiriError)) throw error;
    throw new KugiriError("json-shape", error.reason.replace("search(): ", ""));
  }
  return inUnits(document);
}

/** Refuses a document that the matcher could not walk. */
export function checkDocument(call: string, name: string, document: Document): void {
  if (!Array.isArray(document?.sentences)) throw badArgument(call, name, [], "Give a document, as parse() gives");
  checkInput(call, name, document);
  for (const [at, { words }] of document.sentences.entries()) {
    const index = words.findIndex(({ head = 0, feats }) => !feats || !(head === 0 || words[head - 1]));
    const reason = "A word needs feats, and its head must be 0 or a word's id";
    if (index >= 0) throw badArgument(call, name, ["sentences", at, "words", index], reason);
  }
}

/** `--offsets codepoints` leaves no sign in the file. The offsets count whichever unit finds more of the forms. */
function inUnits(document: Document): Document {
  const { text, sentences } = document;
  if (!/[\ud800-\udbff]/.test(text)) return document;
  const units = [0];
  for (const character of text) units.push(units[units.length - 1] + character.length);
  const move = ({ start, end }: Span): Span => ({ start: units[start] ?? text.length, end: units[end] ?? text.length });
  const moved = { text, sentences: sentences.map((sentence) => moveSpans(sentence, move, DECLARATIONS)) };
  return formsInPlace(moved) > formsInPlace(document) ? moved : document;
}

function formsInPlace({ text, sentences }: Document): number {
  return sentences.flatMap(({ words }) => words).filter(({ form, start, end }) => text.slice(start, end) === form)
    .length;
}
