/** The saved linear model, and what it says of a piece's candidates before any context is seen. */
import { openSections } from "../../../lexicon/sections.js";
import { type Analysis, cheapestOf } from "./analysis.js";

export interface ChoiceModel {
  weights: Int8Array;
  /** The sorted ids of the candidates that training met. */
  trained: Uint32Array;
  /** Those of them that were ever right. A model without this list rules no candidate out. */
  attested?: Uint32Array;
}

/** Opens what `learnChoices` wrote. */
export function openChoices(bytes: Uint8Array): ChoiceModel {
  return openSections<unknown, ChoiceModel>(bytes).arrays;
}

/** A candidate that costs this much more than the cheapest, and was never right in training, is not worth scoring. */
const HOPELESS = 20;

function includes(sorted: Uint32Array, value: number): boolean {
  let low = 0;
  for (let size = sorted.length, half = size >> 1; half > 0; size -= half, half = size >> 1) {
    if (sorted[low + half] <= value) low += half;
  }
  return sorted[low] === value;
}

/** Leaves out the hopeless candidates, and marks the trained ones. */
export function contenders(candidates: Analysis[], { trained, attested }: ChoiceModel): Analysis[] {
  const cheapest = cheapestOf(candidates);
  // The forms of one word stay or go together, since the next word may call for any of them.
  const isNear = ({ id }: Analysis): boolean =>
    candidates.some((other) => other.id === id && other.cost <= cheapest.cost + HOPELESS);
  const kept = attested ? candidates.filter((each) => isNear(each) || includes(attested, each.id)) : candidates;
  for (const candidate of kept) candidate.trained = includes(trained, candidate.id);
  // `filter` leaves spare room in its array, and this one is kept.
  return kept.slice();
}
