import { expect, test } from "vitest";
import { checkMarks, MAX_MARKS } from "./mark-limit.js";

test.each(["\u0301", "\u0e48", "\uff9e", "\u{1d165}"])("allows a run of %j up to the limit, and no longer", (mark) => {
  expect(() => checkMarks(`a${mark.repeat(MAX_MARKS)}`.repeat(3))).not.toThrow();
  expect(() => checkMarks(`ab${mark.repeat(MAX_MARKS + 1)}`)).toThrow(/combining marks .* at offset 2/);
});
