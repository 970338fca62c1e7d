import { expect, test } from "vitest";
import { seededRandom } from "../encoders/hash.js";
import { bestTaggedSpans, OUTSIDE, placeOf, tagCount, tagOf } from "./span-tags.js";

/** Every set of labelled spans that do not overlap, from `first` on. */
function* allSets(length, labels, first = 0) {
  if (first === length) return yield [];
  yield* allSets(length, labels, first + 1);
  for (let last = first; last < length; last++) {
    for (let label = 0; label < labels; label++) {
      for (const rest of allSets(length, labels, last + 1)) yield [{ first, last, label }, ...rest];
    }
  }
}

function total(spans, scores, labels, costs) {
  const tags = Array(costs.length - 1).fill(OUTSIDE);
  let sum = 0;
  for (const span of spans) {
    for (let at = span.first; at <= span.last; at++) tags[at] = tagOf(span.label, placeOf(at, span));
    sum -= costs[span.first] + costs[span.last + 1];
  }
  return tags.reduce((sofar, tag, at) => sofar + scores[at * tagCount(labels) + tag], sum);
}

test("it finds the spans that brute force does, with and without costs at their edges", () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 300; trial++) {
    const length = trial % 7;
    const labels = 1 + (trial % 3 && 1);
    const scores = Float32Array.from({ length: length * tagCount(labels) }, () => 4 * random());
    const costs = Float32Array.from({ length: length + 1 }, () => (trial % 2 && random() < 0.5 ? 2 : 0));
    const worth = (spans) => total(spans, scores, labels, costs);
    const best = [...allSets(length, labels)].reduce((a, b) => (worth(b) > worth(a) ? b : a));
    expect(bestTaggedSpans(scores, labels, costs)).toEqual(best);
  }
});
