import fc from "fast-check";
import { expect, test } from "vitest";
import { viterbi } from "./viterbi.js";

function isWellFormed(labels: number[]): boolean {
  return labels.every((label, index) => {
    if (label % 3 === 1) return labels[index + 1] === label + 1;
    return label % 3 === 0 || labels[index - 1] === label || labels[index - 1] === label - 1;
  });
}

function sequences(length: number, width: number): number[][] {
  if (length === 0) return [[]];
  return sequences(length - 1, width).flatMap((start) =>
    Array.from({ length: width }, (_, label) => [...start, label]),
  );
}

const score = fc.oneof({ weight: 5, arbitrary: fc.integer({ min: -9, max: 9 }) }, fc.constant(-Infinity));

test.each([
  [0, 2],
  [1, 3],
  [2, 3],
  [4, 3],
  [5, 2],
  [8, 1],
])("equals brute force on %i positions and %i tags", (length, tagCount) => {
  const width = 3 * tagCount;
  const allowed = sequences(length, width).filter(isWellFormed);
  const property = fc.property(fc.array(score, { minLength: length * width, maxLength: length * width }), (values) => {
    const sum = (labels: number[]): number => labels.reduce((all, label, at) => all + values[at * width + label], 0);
    const scores = Float32Array.from(values);
    const labels = [...viterbi(scores, tagCount)];
    expect(labels).toHaveLength(length);
    expect(isWellFormed(labels)).toBe(true);
    expect(sum(labels)).toBe(Math.max(...allowed.map(sum)));
    expect([...scores]).toEqual(values);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("does not start inside a word or end at a beginning, however high those score", () => {
  expect([...viterbi(Float32Array.of(0, 1, 99, 0, 99, 1), 1)]).toEqual([1, 2]);
});

test("is well formed when every label is forbidden", () => {
  expect(isWellFormed([...viterbi(new Float32Array(24).fill(-Infinity), 2)])).toBe(true);
});
