/** Spans that do not overlap, from the scores of BIOES tags (Ratinov and Roth, 2009). */
import { integers } from "../memory/slab.js";

/** Tag 0 is outside every span. Each label then has four tags, in this order. */
export const OUTSIDE = 0;
export const BEGIN = 0;
export const INSIDE = 1;
export const END = 2;
export const SINGLE = 3;

export const tagCount = (labels: number): number => 1 + 4 * labels;
export const tagOf = (label: number, place: number): number => 1 + 4 * label + place;

export function placeOf(position: number, { first, last }: Pick<TaggedSpan, "first" | "last">): number {
  if (position === first) return position === last ? SINGLE : BEGIN;
  return position === last ? END : INSIDE;
}

/** The positions from `first` to `last`, both included. */
export interface TaggedSpan {
  first: number;
  last: number;
  label: number;
}

/**
 * The spans whose tags have the highest sum, among all well-formed sequences (Viterbi). `scores` is [position, tag].
 * A span that starts or ends between positions i - 1 and i pays `edgeCosts[i]`. O(positions × labels).
 */
export function bestTaggedSpans(scores: Float32Array, labels: number, edgeCosts: Float32Array): TaggedSpan[] {
  const tags = tagCount(labels);
  const length = scores.length / tags;
  // For each label: the best path that is inside a span of it, and where that span starts.
  const open = new Float64Array(labels).fill(-Infinity);
  const openedAt = integers(labels);
  // For each position: the span that ends there on the best path which leaves none open. Its label is -1 if none does.
  const endingLabel = integers(length).fill(-1);
  const endingFirst = integers(length);
  let closed = 0;
  for (let position = 0; position < length; position++) {
    const row = position * tags;
    const opening = closed - edgeCosts[position];
    closed += scores[row + OUTSIDE];
    for (let label = 0; label < labels; label++) {
      const at = row + tagOf(label, 0);
      const single = opening + scores[at + SINGLE];
      const longer = open[label] + scores[at + END];
      const ending = Math.max(single, longer) - edgeCosts[position + 1];
      if (ending > closed) {
        closed = ending;
        endingLabel[position] = label;
        endingFirst[position] = single >= longer ? position : openedAt[label];
      }
      open[label] += scores[at + INSIDE];
      if (opening + scores[at + BEGIN] > open[label]) {
        open[label] = opening + scores[at + BEGIN];
        openedAt[label] = position;
      }
    }
  }
  const spans: TaggedSpan[] = [];
  for (let last = length - 1; last >= 0; last--) {
    if (endingLabel[last] < 0) continue;
    spans.push({ first: endingFirst[last], last, label: endingLabel[last] });
    last = endingFirst[last];
  }
  return spans.reverse();
}
