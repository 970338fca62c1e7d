import fc from "fast-check";
import { expect, test } from "vitest";
import { pathFinder } from "./crf.js";

const bestPath = ({ labels, emissions, transitions }) => pathFinder(labels, transitions)(emissions);

function allPaths(length: number, labels: number): number[][] {
  if (length === 0) return [[]];
  return allPaths(length - 1, labels).flatMap((path) => Array.from({ length: labels }, (_, label) => [...path, label]));
}

function scoreOf({ labels, emissions, transitions }, path: number[]): number {
  const states = [labels, ...path, labels];
  const steps = states.slice(1).map((to, index) => transitions[states[index] * (labels + 1) + to]);
  return [...steps, ...path.map((label, position) => emissions[position * labels + label])].reduce((a, b) => a + b);
}

const scores = (count: number): fc.Arbitrary<Float32Array> => {
  const finite = fc.integer({ min: -400, max: 400 }).map((value) => value / 64);
  const score = fc.oneof({ arbitrary: finite, weight: 6 }, fc.constant(-Infinity));
  return fc.array(score, { minLength: count, maxLength: count }).map((values) => Float32Array.from(values));
};

const chains = fc.tuple(fc.integer({ min: 0, max: 5 }), fc.integer({ min: 1, max: 4 })).chain(([length, labels]) => {
  const transitions = scores((labels + 1) ** 2);
  return fc.record({ labels: fc.constant(labels), emissions: scores(length * labels), transitions });
});

test("finds the best path and its probability, as enumeration does", () => {
  const property = fc.property(chains, (chain) => {
    const all = allPaths(chain.emissions.length / chain.labels, chain.labels).map((path) => scoreOf(chain, path));
    const top = Math.max(...all);
    fc.pre(top > -Infinity);
    const { path, probability } = bestPath(chain);
    expect(scoreOf(chain, [...path])).toBe(top);
    expect(probability).toBeCloseTo(1 / all.reduce((sum, score) => sum + Math.exp(score - top), 0), 5);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("does not overflow on a long chain of large scores", () => {
  const emissions = Float32Array.from({ length: 20_000 }, (_, cell) => (cell % 2 ? 1000 : 900));
  const { path, probability } = bestPath({ labels: 2, emissions, transitions: new Float32Array(9) });
  expect(new Set(path)).toEqual(new Set([1]));
  expect(probability).toBeCloseTo(1);
});
