/** Reads a corpus of labelled spans, as JSON Lines, in IOB columns or as CoNLL-U. Its start shows which. */
import { KugiriError } from "../../document/errors.js";
import type { DeclaredLayers } from "../declared-layer.js";
import { fromConlluRows, isConllu } from "./conllu.js";
import { endsSentence, IobReader, type Row } from "./iob.js";
import { fromSpanLine } from "./json-lines.js";
import type { LabelledText } from "./labelled-text.js";

export interface ReadOptions {
  file: string;
  /** The layer's name, and so the field of a JSON line that holds the spans. */
  field: string;
  /** Whether CoNLL-U may lack the layer's key throughout, as a parse that found nothing does. */
  mayBeUnmarked?: boolean;
  /** Takes a fault that spoils one text, and reading goes on. Without it the fault is thrown. */
  onInvalid?: (error: KugiriError) => void;
}

export async function* readLabelledTexts(
  layers: DeclaredLayers,
  batches: AsyncIterable<string[]>,
  { file, field, mayBeUnmarked, onInvalid }: ReadOptions,
): AsyncGenerator<LabelledText> {
  const iob = new IobReader();
  let isJson: boolean | undefined;
  let conllu: boolean | undefined;
  let marked = false;
  let rows: Row[] = [];

  function* take(): Generator<LabelledText> {
    if (!rows.length) return;
    const [{ line, text }] = rows;
    try {
      conllu ??= !isJson && isConllu(rows);
      const found = isJson
        ? { line, ...fromSpanLine(text, field) }
        : conllu
          ? fromConlluRows(layers, rows, field)
          : iob.read(rows);
      marked ||= found !== undefined && !found.unmarked;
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
  if (!conllu || marked || mayBeUnmarked) return;
  const key = layers.find(({ name }) => name === field)?.misc?.keys[0];
  const advice = `Tag their words with ${key}=B-LABEL and ${key}=I-LABEL or, if the text has none, one word with ${key}=O.`;
  throw new KugiriError("bad-span", `this CoNLL-U marks no ${field} in MISC. ${advice}`, { file });
}
