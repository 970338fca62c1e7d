/** Constraints on sentence ends. `ends` has a score for each unit: the log odds that a sentence ends after it. */
import { integers } from "../memory/slab.js";
import { type CutText, isVisible } from "./cut-text.js";
import type { UnitRange } from "./layout.js";
import { isMark, opens } from "./marks.js";
import { ASIDE } from "./shapes/stand-ins.js";
import { isEmoji } from "./shapes/whole-spans.js";

/** Pushes an end below every other, yet keeps such ends in order in case an overlong sentence must be cut at one. */
export const PENALTY = 1000;

/** Rules out sentence ends between matching brackets. */
export function keepQuotationsWhole(quotations: UnitRange[], ends: Float32Array): void {
  if (!quotations.length) return;
  const depthChanges = integers(ends.length);
  for (const { first, last } of quotations) {
    depthChanges[first]++;
    depthChanges[last]--;
  }
  for (let unit = 0, depth = 0; unit < ends.length; unit++) {
    depth += depthChanges[unit];
    if (depth > 0) ends[unit] -= PENALTY;
  }
}

/** Adds `bonus` inside each run of over `longest` of the visible units that no hidden mark parts. */
export function favourLongLines(cut: CutText, ends: Float32Array, longest: number, bonus: number): void {
  for (let index = 0, first = 0, seen = 0; index <= cut.units.length; index++) {
    const visible = index < cut.units.length && isVisible(cut, index, seen);
    if (visible) {
      seen++;
      continue;
    }
    if (index - first > longest) for (let unit = first; unit < index; unit++) ends[unit] += bonus;
    first = index + 1;
  }
}

/** An editor who put marks this many units apart, or nearer, has marked every sentence end between them. */
const LONGEST_CLAUSE = 24;

/**
 * For a network that saw no marks: `。！？` end a sentence, and any end moves past the marks that close it.
 * On entry, the scores of marks in `ends` mean nothing.
 */
export function followMarks(
  { text, units, shapes, rules }: Pick<CutText, "text" | "units" | "shapes" | "rules">,
  ends: Float32Array,
): void {
  if (!shapes.size && !/\p{P}/u.test(text)) return;
  const written = units.keys.map((_, unit) =>
    shapes.size && isEmoji(shapes.get(units.starts[unit])) ? ASIDE : text.slice(units.starts[unit], units.ends[unit]),
  );
  let clause = 0;
  for (let first = 0; first < units.length; first++) {
    if (!isMark(written[first])) continue;
    let stop = first;
    while (stop < units.length && isMark(written[stop])) stop++;
    let closing = first;
    while (closing < stop && !opens(written[closing])) closing++;
    const marks = written.slice(first, closing).join("");
    const start = units.starts[first];
    const isDot = marks === "." && (rules.endsAbbreviation(text, start) || /\d/.test(text[start - 1]));
    const score = isDot ? -Infinity : /\p{Sentence_Terminal}/u.test(marks) ? Infinity : ends[first - 1];
    if (marks && first - clause <= LONGEST_CLAUSE) for (let at = clause; at < first; at++) ends[at] -= PENALTY;
    ends.fill(-Infinity, Math.max(0, first - 1), stop);
    if (first > 0) ends[closing - 1] = score;
    first = stop;
    clause = stop;
  }
}
