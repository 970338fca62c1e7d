/** Running text is read a line at a time, and a long line in windows. */
import type { Span } from "../document/document.js";
import { LINE_BREAK, OTHER_RUNS, trimmed } from "../document/white-space.js";
import type { Units } from "../tokenizer/units/unit.js";
import { LONGEST_QUOTATION } from "./quotations.js";

const WINDOW = 4096;
const NOT_SPACE = new RegExp(OTHER_RUNS.source.slice(0, -1), "g");

export interface Window extends Span {
  /** Whether its last sentence goes on past it. */
  open: boolean;
}

/** The trimmed rest of the line at the first character from `offset` on that is no space, or else `size` characters. */
export function nextWindow(text: string, offset: number, size = WINDOW): Window | undefined {
  NOT_SPACE.lastIndex = offset;
  if (offset >= text.length || !NOT_SPACE.test(text)) return undefined;
  const start = NOT_SPACE.lastIndex - 1;
  const lineLength = text.slice(start, start + size).search(LINE_BREAK);
  const open = lineLength < 0 && start + size < text.length;
  const end = lineLength < 0 ? Math.min(text.length, start + size) : start + lineLength;
  return { start, end: open ? end : trimmed(text, { start, end }).end, open };
}

/** The end of an open window may lie inside a quotation, so nothing is decided there. */
export function settledUnits({ open }: Window, { length }: Units): number {
  return open ? length - LONGEST_QUOTATION : length;
}

/** The stretches that end with the units `lasts`, in a text that starts at `offset`. */
export function spansBetween(offset: number, { starts, ends }: Units, lasts: number[]): Span[] {
  return lasts.map((last, index) => ({
    start: offset + starts[index ? lasts[index - 1] + 1 : 0],
    end: offset + ends[last],
  }));
}
