import { expect, test } from "vitest";
import { LINE_LIMIT } from "../formats/line-limit.js";
import { OTHER_RUNS, SPACE, SPACE_RUNS } from "./white-space.js";

test("is Unicode's White_Space", () => {
  const units = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  expect(units.filter((unit) => SPACE.test(unit))).toEqual(units.filter((unit) => /\p{White_Space}/u.test(unit)));
});

test("finds a run as long as a line may be", () => {
  expect("\u3000".repeat(LINE_LIMIT).replace(SPACE_RUNS, "")).toBe("");
  expect("あ".repeat(LINE_LIMIT).replace(OTHER_RUNS, "")).toBe("");
});
