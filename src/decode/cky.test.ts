import fc from "fast-check";
import { expect, test } from "vitest";
import { bestSpans, type WordSpan } from "./cky.js";

const cross = ([a, b]: WordSpan, [c, d]: WordSpan): boolean => (a < c && c <= b && b < d) || (c < a && a <= d && d < b);

function everyTree(length: number): WordSpan[][] {
  let trees: WordSpan[][] = [[]];
  for (let first = 0; first < length; first++) {
    for (let last = first + 1; last < length; last++) {
      const span: WordSpan = [first, last];
      const grown = trees.filter((tree) => !tree.some((other) => cross(span, other))).map((tree) => [...tree, span]);
      trees = last - first === length - 1 ? grown : [...trees, ...grown];
    }
  }
  return trees;
}

test.each([1, 2, 3, 5, 7])("finds the best of all trees over %i words", (length) => {
  const trees = everyTree(length);
  const size = { minLength: length * length, maxLength: length * length };
  const property = fc.property(fc.array(fc.integer({ min: -9, max: 9 }), size), (values) => {
    const total = (tree: WordSpan[]): number => tree.reduce((sum, [a, b]) => sum + values[a * length + b], 0);
    const spans = bestSpans(Float32Array.from(values), length);
    expect(total(spans)).toBe(Math.max(...trees.map(total)));
    expect(spans.some((a) => spans.some((b) => cross(a, b)))).toBe(false);
    expect(new Set(spans.map(String)).size).toBe(spans.length);
    expect(spans).toEqual(spans.toSorted((a, b) => a[0] - b[0] || b[1] - a[1]));
    expect(spans[0]).toEqual(length > 1 ? [0, length - 1] : undefined);
  });
  fc.assert(property, { seed: 1 });
});

test("follows a chain through 1,500 words", () => {
  const scores = new Float32Array(1500 * 1500).fill(-1).fill(1, 0, 1500);
  expect(bestSpans(scores, 1500)).toEqual(Array.from({ length: 1499 }, (_, index) => [0, 1499 - index]));
});
