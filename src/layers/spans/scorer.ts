/** `kugiri eval` for a layer of labelled spans. */
import { z } from "zod";
import type { LabelledSpan } from "../../document/document.js";
import { excerpt, KugiriError } from "../../document/errors.js";
import { trimmed } from "../../document/white-space.js";
import { harmless } from "../../draw/terminal-tree.js";
import { tallySpans } from "../../eval/spans.js";
import { scoreTable } from "../../eval/table.js";
import { inCodePoints } from "../../formats/json.js";
import type { ScoredFile, Scorer } from "../declaration.js";

interface Entry {
  line: number;
  text: string;
  /** In code points. */
  spans: LabelledSpan[];
}

const spansSchema = z.array(z.object({ start: z.int(), end: z.int(), label: z.string() }));
const lineSchema = z.looseObject({ text: z.string(), sentences: z.array(z.looseObject({ end: z.int() })).optional() });

/** Each line of a file is `{"text", FIELD: [{start, end, label}]}` in code points, or a document that kugiri wrote. */
export function spanScorer(field: string): Scorer {
  return async (gold, system) => {
    const wanted = await read(gold, field);
    const found = await read(system, field);
    if (!wanted.length) throw new KugiriError("empty-corpus", "this file has no texts.", { file: gold.name });
    const differing = [...wanted, undefined].findIndex((entry, index) => entry?.text !== found[index]?.text);
    if (differing >= 0) {
      const reason = `text ${differing + 1} differs from the gold file's, or only one file has it.`;
      const place = { file: system.name, line: found[differing]?.line };
      throw new KugiriError("different-text", `${reason} Score files of the same texts in the same order.`, place);
    }
    const { scores: json, tallies } = tallySpans(
      wanted.map(({ spans }) => spans),
      found.map(({ spans }) => spans),
    );
    const byLabel = Object.entries(json.ByLabel).map(([label, score]) => [harmless(label), score] as const);
    const text = `${scoreTable("Metric", [["Spans", json.Spans]])}\n${scoreTable("Label", byLabel)}`;
    return { json, tallies, text };
  };
}

async function read(file: ScoredFile, field: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const [index, row] of (await file.text()).split("\n").entries()) {
    if (!row.trim()) continue;
    try {
      entries.push({ line: index + 1, ...readLine(row, field) });
    } catch {
      const form = `{"text": "…", "${field}": [{"start": 0, "end": 2, "label": "…"}]}`;
      const place = { file: file.name, line: index + 1 };
      throw new KugiriError("json-shape", `${excerpt(row)} is not of the form ${form}.`, place);
    }
  }
  return entries;
}

function readLine(row: string, field: string): Omit<Entry, "line"> {
  const record = lineSchema.parse(JSON.parse(row));
  const { text, sentences } = record;
  if (field in record || !sentences) return { text, spans: spansSchema.parse(record[field]) };
  const spans = sentences.flatMap((sentence) => spansSchema.parse(sentence[field]));
  // The last sentence ends where the text does, which shows what the offsets count.
  const inUtf16 = sentences.at(-1)?.end === trimmed(text, { start: 0, end: text.length }).end;
  const move = inUtf16 ? inCodePoints(text) : undefined;
  return { text, spans: move ? spans.map((span) => ({ ...span, ...move(span) })) : spans };
}
