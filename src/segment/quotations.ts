import { memoize } from "../memory/memoize.js";
import type { CutText } from "./cut-text.js";
import type { UnitRange } from "./layout.js";

/** A quotation longer than this many units is taken for a stray bracket, and its sentences stand alone. */
export const LONGEST_QUOTATION = 300;

const CLOSERS = new Map(
  ["「」", "『』", "()", "“”", "‘’", "〈〉", "《》", "【】", "〔〕", "[]", "«»", '""'].map(([a, b]) => [a, b]),
);

const BRACKETS = /[「」｢｣『』()（）“”‘’〈〉《》【】〔〕[\]［］«»"＂\n]/g;
const narrowed = memoize((bracket) => bracket.normalize("NFKC"));
const INSIDE_WORD = /^[A-Za-z]’[A-Za-z]$/;

/** The brackets that match, in the order in which they close. Those inside a URL or a face do not count. */
export function quotations({ text, units, shapes }: Pick<CutText, "text" | "units" | "shapes">): UnitRange[] {
  const found: UnitRange[] = [];
  const open = new Map<string, number[]>();
  let index = 0;
  for (let match = BRACKETS.exec(text); match; match = BRACKETS.exec(text)) {
    const { 0: written, index: offset } = match;
    while (index + 1 < units.length && units.ends[index] <= offset) index++;
    if (written === "\n") open.delete('"');
    if (shapes.has(units.starts[index]) || (written === "’" && INSIDE_WORD.test(text.slice(offset - 1, offset + 2))))
      continue;
    const character = narrowed(written);
    // A straight quote opens if it touches what follows, and closes if it touches what precedes.
    const straight = character === '"';
    const first = straight && units.spaced[index] ? undefined : open.get(character)?.pop();
    if (first !== undefined) {
      if (index - first <= LONGEST_QUOTATION) found.push({ first, last: index });
      continue;
    }
    const closer = CLOSERS.get(character);
    if (
      !closer ||
      (straight && ((index + 1 < units.length && units.spaced[index + 1]) || /\d/.test(text[offset - 1] ?? "")))
    )
      continue;
    const waiting = open.get(closer) ?? [];
    waiting.push(index);
    open.set(closer, waiting);
  }
  return found;
}
