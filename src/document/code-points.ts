/** Reads files whose offsets count code points. */
import type { Span } from "./document.js";
import { trimmed } from "./white-space.js";

/** The UTF-16 offset of each code point of `text`, and then that of its end. */
export function codePointOffsets(text: string): number[] {
  const offsets = [0];
  for (const character of text) offsets.push(offsets[offsets.length - 1] + character.length);
  return offsets;
}

/** Whether a parse counts UTF-16 units. Its last sentence ends where the text does, which shows what it counts. */
export function countsUtf16(text: string, sentences: Pick<Span, "end">[]): boolean {
  return sentences.at(-1)?.end === trimmed(text, { start: 0, end: text.length }).end;
}
