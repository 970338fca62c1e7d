/** A user's dictionary as a constraint on the scores of the `boundaries` head. */
import { row, type Scores } from "../network.js";
import type { Occurrence } from "./dictionary.js";
import type { UnitRange } from "./layout.js";

const [WHOLE, BEGIN, INSIDE] = [0, 1, 2];

/** An edge that the best path lacks is still plausible if the network gives it this much probability. */
const PLAUSIBLE = 0.05;

/** The probability of one place in a word, whatever the tag. */
function chance(scores: Float32Array, place: (place: number) => boolean): number {
  const top = scores.reduce((a, b) => Math.max(a, b));
  let [part, total] = [0, 0];
  scores.forEach((score, label) => {
    total += Math.exp(score - top);
    if (place(label % 3)) part += Math.exp(score - top);
  });
  return part / total;
}

/** The occurrences that apply, in order: longer before shorter, and only with plausible edges unless forced. */
export function chooseWords(occurrences: Occurrence[], scores: Scores, best: Int32Array): UnitRange[] {
  const edgeBefore = (unit: number): boolean =>
    unit === best.length || best[unit] % 3 !== INSIDE || chance(row(scores, unit), (at) => at !== INSIDE) >= PLAUSIBLE;
  const candidates = occurrences.filter(
    ({ first, last, force }) => force || (edgeBefore(first) && edgeBefore(last + 1)),
  );
  candidates.sort((a, b) => b.last - b.first - (a.last - a.first));
  const taken = new Uint8Array(candidates.length && best.length);
  const chosen = candidates.filter(({ first, last }) => {
    if (taken.subarray(first, last + 1).includes(1)) return false;
    taken.fill(1, first, last + 1);
    return true;
  });
  return chosen.sort((a, b) => a.first - b.first);
}

/** Leaves in `scores` only the labels that make these units one word. `raw` has no constraints. */
export function holdTogether({ first, last }: UnitRange, scores: Scores, raw: Scores): void {
  for (let unit = first; unit <= last; unit++) {
    const place = unit > first ? INSIDE : last > first ? BEGIN : WHOLE;
    row(scores, unit).set(row(raw, unit).map((score, label) => (label % 3 === place ? score : -Infinity)));
  }
  const after = row(scores, last + 1);
  for (let label = INSIDE; label < after.length; label += 3) after[label] = -Infinity;
}
