import type { Unit } from "../../tokenizer/units.js";
import { isMark, opens } from "./marks.js";

/** A quotation longer than this many units is taken for a stray bracket, and its sentences stand alone. */
export const LONGEST_QUOTATION = 300;

const CLOSERS = new Map(
  ["「」", "『』", "()", "“”", "〈〉", "《》", "【】", "〔〕", "[]", "«»"].map(([a, b]) => [a, b]),
);

/** Pushes an end below every other, yet keeps such ends in order in case an overlong sentence must be cut at one. */
const PENALTY = 1000;

/** Rules out sentence ends between matching brackets. `ends` has a score for each unit. */
export function keepQuotationsWhole(text: string, units: Unit[], ends: Float32Array): void {
  const open = new Map<string, number[]>();
  const depthChanges = new Int32Array(units.length);
  units.forEach((unit, index) => {
    for (const character of text.slice(unit.start, unit.end).normalize("NFKC")) {
      const closer = CLOSERS.get(character);
      if (closer) open.get(closer)?.push(index) ?? open.set(closer, [index]);
      const start = open.get(character)?.pop();
      if (start === undefined || index - start > LONGEST_QUOTATION) continue;
      depthChanges[start]++;
      depthChanges[index]--;
    }
  });
  let depth = 0;
  depthChanges.forEach((change, index) => {
    depth += change;
    if (depth > 0) ends[index] -= PENALTY;
  });
}

/** An editor who put marks this many units apart, or nearer, has marked every sentence end between them. */
const LONGEST_CLAUSE = 24;

/**
 * For a network that saw no marks: `。！？` end a sentence, and any end moves past the marks that close it.
 * On entry, the scores of marks in `ends` mean nothing.
 */
export function followMarks(text: string, units: Unit[], ends: Float32Array): void {
  const written = units.map(({ start, end }) => text.slice(start, end));
  let clause = 0;
  for (let first = 0; first < units.length; first++) {
    if (!isMark(written[first])) continue;
    let stop = first;
    while (stop < units.length && isMark(written[stop])) stop++;
    let closing = first;
    while (closing < stop && !opens(written[closing])) closing++;
    const marks = written.slice(first, closing).join("");
    const score = /\p{Sentence_Terminal}/u.test(marks) ? Infinity : ends[first - 1];
    if (marks && first - clause <= LONGEST_CLAUSE) for (let at = clause; at < first; at++) ends[at] -= PENALTY;
    ends.fill(-Infinity, Math.max(0, first - 1), stop);
    if (first > 0) ends[closing - 1] = score;
    first = clause = stop;
  }
}
