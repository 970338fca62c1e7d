/** Reads a corpus of labelled spans, as JSON Lines or in IOB columns. Its first line shows which. */
import { KugiriError } from "../../document/errors.js";
import { endsSentence, IobReader, type Row } from "./iob.js";
import { fromSpanLine } from "./json-lines.js";
import type { LabelledText } from "./labelled-text.js";

export interface ReadOptions {
  file: string;
  /** The field of a JSON line that holds the spans. */
  field: string;
  /** Takes a fault that spoils one text, and reading goes on. Without it the fault is thrown. */
  onInvalid?: (error: KugiriError) => void;
}

export async function* readLabelledTexts(
  batches: AsyncIterable<string[]>,
  { file, field, onInvalid }: ReadOptions,
): AsyncGenerator<LabelledText> {
  const iob = new IobReader();
  let isJson: boolean | undefined;
  let rows: Row[] = [];

  function* take(): Generator<LabelledText> {
    if (!rows.length) return;
    const [{ line, text }] = rows;
    try {
      const found = isJson ? { line, ...fromSpanLine(text, field) } : iob.read(rows);
      if (found) yield found;
    } catch (error) {
      if (!(error instanceof KugiriError)) throw error;
      if (!onInvalid) throw error.at({ file, line });
      onInvalid(error.at({ file, line }));
    }
    rows = [];
  }

  let line = 0;
  for await (const batch of batches) {
    for (const text of batch) {
      line++;
      const ends = endsSentence(text);
      if (!ends) {
        isJson ??= /^\s*(?:\{\s*["'}]|\[\s*\{|[[{]\s*$)/.test(text);
        rows.push({ line, text });
      }
      if (ends || isJson) yield* take();
    }
  }
  yield* take();
}
