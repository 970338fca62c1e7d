import fc from "fast-check";
import { expect, test } from "vitest";
import { hashText } from "../encoders/hash.js";
import { memoizeKeys } from "./memoize.js";

test("each key keeps its own result, whatever was asked before", () => {
  const remembered = memoizeKeys((key) => hashText(key));
  const key = fc.stringOf(fc.constantFrom("\0", "a", "ก", "\uffff", "\u8000"), { maxLength: 8 });
  const property = fc.property(key, (key) => remembered(key) === (hashText(key) | 0));
  expect(fc.check(property, { seed: 1, numRuns: 20_000 }).failed).toBe(false);
});
