import fc from "fast-check";
import { expect, test } from "vitest";
import { unitsOfList } from "../tokenizer/units/unit.js";
import { CHARACTER_CLASSES, characterClassOf } from "./unit-features.js";

test("a unit has the first class that its whole text matches", () => {
  const piece = fc.oneof(fc.constantFrom(..."Aaก็ｶﾞ𠮷=ǅ℃ำ\u0301\u0338\u200b"), fc.fullUnicode(), fc.unicode());
  const property = fc.property(fc.stringOf(piece, { minLength: 1, maxLength: 3 }), (text) => {
    const units = unitsOfList([{ start: 0, end: text.length, key: text, spaced: false }]);
    return (
      characterClassOf(text, units, 0) === CHARACTER_CLASSES.findIndex((each) => each.test(text.normalize("NFKC")))
    );
  });
  expect(fc.check(property, { seed: 1, numRuns: 5000 }).counterexample).toBeNull();
});
