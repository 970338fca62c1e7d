import type { Document, Span } from "../document/document.js";
import { isUnspacedWrap, SPACE_RUNS } from "../document/white-space.js";
import { LINE_LIMIT, tooLong } from "./line-limit.js";
import { moveSpans } from "./spans.js";

export interface Paragraph {
  /** Its lines, joined by LF. */
  text: string;
  /** The number of the first. */
  line: number;
}

/** The blocks of lines between blank ones, in batches as they are completed. */
export async function* readParagraphs(
  lines: AsyncIterable<string[]> | Iterable<string[]>,
): AsyncGenerator<Paragraph[]> {
  let open: Paragraph | undefined;
  let count = 0;
  for await (const batch of lines) {
    const finished: Paragraph[] = [];
    for (const text of batch) {
      count++;
      if (!/\P{White_Space}/u.test(text)) {
        if (open) finished.push(open);
        open = undefined;
      } else if (open) open.text += `\n${text}`;
      else open = { text, line: count };
      if (open && open.text.length > LINE_LIMIT) throw tooLong("paragraph", { line: open.line });
    }
    if (finished.length > 0) yield finished;
  }
  if (open) yield [open];
}

export interface Unwrapped {
  text: string;
  /** A parse of the unwrapped text as one of the original. Forms stay as they are, so they leave out the wraps. */
  restore(document: Document): Document;
}

/** Drops each line wrap, with the white space around it, next to an unspaced script; any other becomes one space. */
export function unwrap(original: string): Unwrapped {
  const parts: string[] = [];
  /** The offset in `original` of each unit of the unwrapped text. */
  const origins = new Int32Array(original.length + 1);
  let length = 0;
  let done = 0;
  const keepUntil = (end: number): void => {
    parts.push(original.slice(done, end));
    while (done < end) origins[length++] = done++;
  };
  for (const { 0: run, index } of original.matchAll(SPACE_RUNS)) {
    if (!/[\n\r]/.test(run)) continue;
    keepUntil(index);
    done += run.length;
    if (isUnspacedWrap(original, index, done)) continue;
    parts.push(" ");
    origins[length++] = index;
  }
  keepUntil(original.length);
  origins[length] = original.length;

  const move = ({ start, end }: Span): Span => ({
    start: origins[start],
    end: end > start ? origins[end - 1] + 1 : origins[start],
  });
  return {
    text: parts.join(""),
    restore: ({ sentences }) => ({ text: original, sentences: sentences.map((item) => moveSpans(item, move)) }),
  };
}
