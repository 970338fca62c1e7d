import { displayWidth } from "../draw/terminal-tree.js";

/** Measuring is slow, and words recur. */
const widths = new Map<string, number>();
const MAX_WIDTHS = 50_000;
/** V8 keeps a longer string as a view of the text that it was cut from, which would then stay in memory. */
const LONGEST_KEPT = 12;

/** The columns that a short text takes on a terminal. */
export function widthOf(text: string): number {
  const known = widths.get(text);
  if (known !== undefined) return known;
  const width = displayWidth(text);
  if (widths.size >= MAX_WIDTHS) widths.clear();
  if (text.length <= LONGEST_KEPT) widths.set(text, width);
  return width;
}
