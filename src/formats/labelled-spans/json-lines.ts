/** A line for each text: `{"text", FIELD: [{start, end, label}]}` in code points, or a document that kugiri wrote. */
import { z } from "zod";
import { codePointOffsets, countsUtf16 } from "../../document/code-points.js";
import { excerpt, KugiriError } from "../../document/errors.js";
import type { LabelledText } from "./labelled-text.js";

const label = z.string().min(1);
const triple = z.tuple([z.int(), z.int(), label]).transform(([start, end, label]) => ({ start, end, label }));
const spansSchema = z.array(z.union([z.object({ start: z.int(), end: z.int(), label }), triple]));
const lineSchema = z.looseObject({ text: z.string(), unlabelled: z.array(z.string()).default([]) });
const sentencesSchema = z.array(z.looseObject({ end: z.int(), words: z.array(z.unknown()) }));

export function fromSpanLine(row: string, field: string): Omit<LabelledText, "line"> {
  const { text, spans, unlabelled, inUtf16 } = parseLine(row, field);
  const offsets = inUtf16 ? [...Array(text.length + 1).keys()] : codePointOffsets(text);
  const moved = spans.map(({ start, end, label }) => {
    if (start >= 0 && start < end && end < offsets.length) return { start: offsets[start], end: offsets[end], label };
    const reason = `the span from ${start} to ${end} is empty, or outside its text of ${offsets.length - 1} characters.`;
    throw new KugiriError("bad-span", `${reason} Offsets count code points from 0, and "end" is exclusive.`);
  });
  return { text, spans: moved.sort((a, b) => a.start - b.start), unlabelled };
}

function parseLine(row: string, field: string): Omit<LabelledText, "line"> & { inUtf16: boolean } {
  let advice = "";
  try {
    const record = lineSchema.parse(JSON.parse(row));
    const { text, unlabelled } = record;
    // A parse of gold lines carries their fields along, so its own spans are only those in its sentences.
    const sentences = sentencesSchema.safeParse(record.sentences).data;
    if (!sentences) return { text, unlabelled, spans: spansSchema.parse(record[field]), inUtf16: false };
    advice = ` Parse with --add ${field}.`;
    const spans = sentences.flatMap((sentence) => spansSchema.parse(sentence[field]));
    return { text, unlabelled, spans, inUtf16: countsUtf16(text, sentences) };
  } catch {
    const form = `{"text": "…", "${field}": [{"start": 0, "end": 2, "label": "…"}]}`;
    throw new KugiriError("json-shape", `${excerpt(row)} is not of the form ${form}, on one line.${advice}`);
  }
}
