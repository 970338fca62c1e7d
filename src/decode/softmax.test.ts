import fc from "fast-check";
import { expect, test } from "vitest";
import { BestScore, probability } from "./softmax.js";

test("gives the softmax at every place", () => {
  const scores = fc.array(fc.integer({ min: -50_000, max: 50_000 }), { minLength: 1, maxLength: 50 });
  const property = fc.property(scores, (whole) => {
    const values = Float32Array.from(whole, (value) => value / 10_000);
    const total = [...values].reduce((sum, value) => sum + Math.exp(value), 0);
    for (const [index, value] of values.entries()) {
      expect(probability(values, index)).toBeCloseTo(Math.exp(value) / total, 8);
    }
  });
  fc.assert(property, { seed: 1 });
  expect(probability(Float32Array.of(-Infinity, 1000, 0), 1)).toBe(1);
  expect(probability(Float32Array.of(-Infinity, 1000, 0), 0)).toBe(0);
});

test("reads only the given stretch", () => {
  expect(probability(Float32Array.of(9, 2, 2, 9), 1, 1, 3)).toBe(0.5);
});

test("the best score of a row is the first of the highest, with its probability", () => {
  const best = new BestScore();
  const row = fc.array(fc.integer({ min: -60, max: 60 }), { minLength: 1, maxLength: 300, size: "max" });
  const property = fc.property(row, (quarters) => {
    const scores = Float32Array.from([99, ...quarters.map((each) => each / 4), 99]);
    const index = quarters.indexOf(Math.max(...quarters));
    const chance = probability(scores, index, 1, scores.length - 1);
    expect(best.find(scores, 1, scores.length - 1)).toMatchObject({ index, chance });
  });
  fc.assert(property, { seed: 1 });
});
