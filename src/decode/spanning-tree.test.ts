import fc from "fast-check";
import { expect, test } from "vitest";
import { bestTreeOfClauses } from "./clause-tree.js";
import { bestTree } from "./spanning-tree.js";

function isTree(heads: number[]): boolean {
  const reachesRoot = (word: number): boolean => {
    for (let steps = 0; steps < heads.length && word !== 0; steps++) word = heads[word - 1];
    return word === 0;
  };
  return heads.filter((head) => head === 0).length === 1 && heads.every((_, index) => reachesRoot(index + 1));
}

function allTrees(size: number): number[][] {
  const decode = (code: number): number[] =>
    Array.from({ length: size }, (_, word) => Math.floor(code / (size + 1) ** word) % (size + 1));
  return Array.from({ length: (size + 1) ** size }, (_, code) => decode(code)).filter(isTree);
}

function matrix(size: number, score: (word: number, head: number) => number): Float32Array {
  const width = size + 1;
  return new Float32Array(size * width).map((_, cell) => score(Math.floor(cell / width) + 1, cell % width));
}

const kinds = {
  "distinct scores": fc.integer({ min: -9999, max: 9999 }).map((score) => score / 64),
  ties: fc.integer({ min: 0, max: 2 }),
  "forbidden arcs": fc.oneof(fc.integer({ min: -9, max: 9 }), fc.constant(-Infinity)),
};

test.each([1, 2, 3, 4, 5, 6])("equals brute force on %i words", (size) => {
  const trees = allTrees(size);
  expect(trees).toHaveLength(size ** (size - 1));
  const cells = size * (size + 1);
  for (const score of Object.values(kinds)) {
    const property = fc.property(fc.array(score, { minLength: cells, maxLength: cells }), (values) => {
      const sum = (heads: number[]): number => heads.reduce((all, head, at) => all + values[at * (size + 1) + head], 0);
      const scores = Float32Array.from(values);
      const heads = [...bestTree(scores, size)];
      expect(isTree(heads)).toBe(true);
      expect(sum(heads)).toBe(trees.reduce((best, tree) => Math.max(best, sum(tree)), -Infinity));
      expect([...scores]).toEqual(values);
    });
    fc.assert(property, { seed: size, numRuns: 100 });
  }
});

test.each([1, 2, 3, 4, 5])("with clauses, equals brute force on %i words", (size) => {
  const trees = allTrees(size);
  const cells = size * (size + 1);
  const values = fc.array(fc.oneof(kinds["distinct scores"], kinds.ties), { minLength: cells, maxLength: cells });
  const numbers = fc.array(fc.nat(2), { minLength: size, maxLength: size });
  const property = fc.property(values, numbers, (values, clauses) => {
    const sum = (heads: number[]): number => heads.reduce((all, head, at) => all + values[at * (size + 1) + head], 0);
    const tops = (heads: number[]): number[] => clauses.filter((clause, at) => clauses[heads[at] - 1] !== clause);
    const allowed = trees.filter((tree) => new Set(tops(tree)).size === tops(tree).length);
    const scores = Float32Array.from(values);
    const heads = [...bestTreeOfClauses(scores, clauses)];
    expect(allowed.map(String)).toContain(String(heads));
    expect(sum(heads)).toBe(Math.max(...allowed.map(sum)));
    expect([...scores]).toEqual(values);
  });
  fc.assert(property, { seed: size, numRuns: 100 });
});

test("has no heads for no words", () => {
  expect(bestTree(new Float32Array(), 0)).toHaveLength(0);
});

test("gives a tree when the scores are not numbers", () => {
  expect(isTree([...bestTree(new Float32Array(20).fill(Number.NaN), 4)])).toBe(true);
});

test("picks the best root of 2,000 words that all prefer it, through nested cycles", () => {
  const scores = matrix(2000, (word, head) => (head === 0 ? (word === 700 ? 10 : 9) : -Math.abs(word - head)));
  const towardRoot = Array.from({ length: 2000 }, (_, index) => (index < 699 ? index + 2 : index === 699 ? 0 : index));
  expect([...bestTree(scores, 2000)]).toEqual(towardRoot);
});
