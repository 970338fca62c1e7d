/** Cuts lines of input into entries, by input mode, and groups them into batches of work. */
import type { Document } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import type { CsvReadOptions, SourceRow } from "../formats/csv/reader.js";
import { fromJsonLine } from "../formats/json.js";
import { readParagraphs } from "../formats/paragraphs.js";
import { DECLARATIONS } from "../layers/layers.js";
import { TEXT_MODES, type TextMode } from "../model/drafts.js";
import { asTheyArrive, batchesOf } from "./batches.js";
import type { Entry } from "./conversion.js";

export const INPUT_MODES = [...TEXT_MODES, "jsonl", "csv", "conllu", "brackets", "roles"] as const;
export type InputMode = (typeof INPUT_MODES)[number];

type Found = Pick<Entry, "input" | "source"> & { line: number };

interface Reading extends CsvReadOptions {
  mode: InputMode;
  /** Numbers the entries. */
  nextId: () => string;
  batchCharacters?: number;
}

/** Whether each entry is a record: a text with other fields, which its `source` holds as a JSON object. */
export function hasFields(mode: InputMode): boolean {
  return mode === "jsonl" || mode === "csv";
}

export function textModeOf(mode: InputMode): TextMode {
  return TEXT_MODES.find((each) => each === mode) ?? "text";
}

/** A batch never waits for input that has not arrived, and a long entry has its own. */
export async function* readEntries(lines: AsyncIterable<string[]>, reading: Reading): AsyncGenerator<Entry[]> {
  const { file, nextId, batchCharacters } = reading;
  function* numbered(arrived: Iterable<Found>): Generator<Entry> {
    for (const { line, input, source } of arrived) yield { input, source, id: nextId(), place: { file, line } };
  }
  try {
    for await (const arrived of find(lines, reading)) yield* batchesOf(numbered(arrived), batchCharacters);
  } catch (error) {
    throw error instanceof KugiriError ? error.at({ file }) : error;
  }
}

async function* find(lines: AsyncIterable<string[]>, reading: Reading): AsyncGenerator<Iterable<Found>> {
  const { mode } = reading;
  if (mode === "paragraphs") {
    for await (const blocks of readParagraphs(lines)) yield blocks.map(({ text, line }) => ({ input: text, line }));
  } else if (mode === "aozora" || mode === "html") {
    const parts: string[] = [];
    for await (const batch of lines) parts.push(batch.join("\n"));
    yield [{ input: parts.join("\n"), line: 1 }];
  } else if (mode === "csv") {
    const { readSourceRows } = await import("../formats/csv/reader.js");
    function* each(rows: Iterable<SourceRow>): Generator<Found> {
      for (const { text, source, line } of rows) yield { input: text, source, line };
    }
    for await (const rows of readSourceRows(lines, reading)) yield each(rows);
  } else if (mode === "conllu") {
    const { readConllu } = await import("../formats/conllu/reader.js");
    const { metaFields } = await import("../formats/conllu/meta.js");
    const { objectOf } = await import("../formats/fields.js");
    for await (const arrived of gathered(readConllu(DECLARATIONS, lines))) {
      yield arrived.map((found) => {
        const fields = (found.input as Document).sentences.flatMap(metaFields);
        return fields.length > 0 ? { ...found, source: objectOf(fields) } : found;
      });
    }
  } else if (mode === "brackets") {
    const { readBrackets } = await import("../formats/brackets/reader.js");
    yield* gathered(readBrackets(lines));
  } else if (mode === "roles") {
    const { readRoles } = await import("../formats/roles/reader.js");
    yield* gathered(readRoles(lines));
  } else {
    const read = mode === "jsonl" ? (source: string) => ({ input: fromJsonLine(source).text, source }) : undefined;
    let line = 0;
    function* each(batch: string[]): Generator<Found> {
      for (const text of batch) {
        line++;
        try {
          if (!read) yield { input: text, line };
          else if (text.trim()) yield { ...read(text), line };
        } catch (error) {
          throw error instanceof KugiriError ? error.at({ line }) : error;
        }
      }
    }
    for await (const batch of lines) yield each(batch);
  }
}

function gathered(
  reader: AsyncIterable<{ document: Document; line: number; source?: string }>,
): AsyncGenerator<Found[]> {
  async function* found(): AsyncGenerator<Found> {
    for await (const { document, line, source } of reader) yield { input: document, line, source };
  }
  return asTheyArrive(found());
}
