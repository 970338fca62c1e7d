import { z } from "zod";
import { codePointOffsets } from "../../../document/code-points.js";
import type { Document } from "../../../document/document.js";
import { KugiriError } from "../../../document/errors.js";
import { scorePinyin } from "../../../eval/gold-pinyin.js";
import { scoreReadings } from "../../../eval/gold-readings.js";
import { readText } from "../../../io/lines.js";
import type { TaskData } from "./task-data.js";

const offset = z.int().min(0);
/** Offsets count code points, and `end` is exclusive. Text outside the words has no label. */
const lineSchema = z.object({
  text: z.string(),
  words: z.array(z.object({ start: offset, end: offset, reading: z.string().optional(), norm: z.string().optional() })),
  /** Marks what stood in brackets in a longer sentence. It is not learned from or scored. */
  fragment: z.boolean().optional(),
});

function documentOf(line: string): Document | undefined {
  const { text, words: spans, fragment } = lineSchema.parse(JSON.parse(line));
  if (fragment) return undefined;
  const offsets = codePointOffsets(text);
  const words = spans.map((span, index) => {
    const inOrder = span.start >= (spans[index - 1]?.end ?? 0) && span.start < span.end && span.end < offsets.length;
    if (!inOrder) throw new RangeError(`Word ${index + 1} is empty, out of order or outside the text.`);
    const start = offsets[span.start];
    const end = offsets[span.end];
    return { ...span, id: index + 1, start, end, form: text.slice(start, end), feats: {} };
  });
  return { text, sentences: [{ start: 0, end: text.length, words }] };
}

/** JSON lines of a text and the readings or normal forms of some of its spans. Readings are scored from raw text. */
export const forms: TaskData = {
  format: "json",
  metrics: ["Readings"],
  async *read(file, onInvalid) {
    for (const [index, line] of (await readText(file)).split("\n").entries()) {
      if (!line.trim()) continue;
      let document: Document | undefined;
      try {
        document = documentOf(line);
      } catch (error) {
        const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
        onInvalid(new KugiriError("bad-input", `Not a text with labelled words: ${reason}`, { file, line: index + 1 }));
      }
      if (document) yield document;
    }
  },
  async score(gold, annotate) {
    const system = gold.map(({ text }): Document => ({ text, sentences: [{ start: 0, end: text.length, words: [] }] }));
    await annotate(system);
    let right = 0;
    let total = 0;
    for (const [index, { text, sentences }] of gold.entries()) {
      const read = sentences[0].words.filter(({ reading }) => reading);
      const { words } = system[index].sentences[0];
      const isPinyin = read.length > 0 && read.every(({ reading = "" }) => /^[\p{sc=Latin}\p{M} ]+$/u.test(reading));
      const counts = isPinyin ? scorePinyin(read, words) : scoreReadings(text, read, words);
      right += counts.right;
      total += counts.total;
    }
    return { Readings: total === 0 ? 0 : (100 * right) / total };
  },
};
