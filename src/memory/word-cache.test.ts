import fc from "fast-check";
import { expect, test } from "vitest";
import { WordCache } from "./word-cache.js";

test("each word gets its own result", () => {
  const cache = new WordCache((word) => `<${word}>`);
  const words = fc.stringOf(fc.constantFrom("\0", "a", "银", "\uffff"), { maxLength: 6 });
  const property = fc.property(words, (word) => cache.get(word) === `<${word}>`);
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a short word is computed once, until more words have come than the cache holds", () => {
  const computed: string[] = [];
  const cache = new WordCache((word) => computed.push(word) && word);
  for (const word of ["银行", "银行"]) cache.get(word);
  expect(computed).toEqual(["银行"]);
  const many = Array.from({ length: 100_000 }, (_, index) => index.toString(36));
  expect(many.filter((word) => cache.get(word) !== word)).toEqual([]);
  cache.get("银行");
  expect(computed.at(-1)).toBe("银行");
});
