/** Which of a user's words to hold together, given how likely a model finds each edge. */
import type { Occurrence } from "./dictionary.js";
import { BOTH_EDGES, LAST_EDGE } from "./dictionary-lines.js";
import type { UnitRange } from "./layout.js";
import { INSIDE } from "./word-edges.js";

/** An edge that the best path lacks is still plausible if the model gives it this much probability. */
const PLAUSIBLE = 0.05;

/** The occurrences that apply, in order: longer before shorter, and only with plausible edges unless forced. */
export function chooseWords(
  occurrences: Occurrence[],
  best: Int32Array,
  startChance: (unit: number) => number,
): UnitRange[] {
  const edgeBefore = (unit: number): boolean =>
    unit === best.length || best[unit] % 3 !== INSIDE || startChance(unit) >= PLAUSIBLE;
  const candidates = occurrences.filter(
    ({ first, last, forced }) =>
      forced === BOTH_EDGES || (edgeBefore(first) && (forced === LAST_EDGE || edgeBefore(last + 1))),
  );
  candidates.sort((a, b) => b.last - b.first - (a.last - a.first));
  const taken = new Uint8Array(candidates.length && best.length);
  const chosen = candidates.filter(({ first, last }) => {
    // Longer words are taken first, so one that overlaps this holds its first or its last unit.
    if (taken[first] || taken[last]) return false;
    taken.fill(1, first, last + 1);
    return true;
  });
  return chosen.sort((a, b) => a.first - b.first);
}
