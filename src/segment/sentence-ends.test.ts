import { expect, test } from "vitest";
import { characters } from "../tokenizer/units/characters.js";
import { withoutMarks } from "./cut-text.js";
import { quotations } from "./quotations.js";
import { favourLongLines, keepQuotationsWhole } from "./sentence-ends.js";

test.each([
  ["甲乙丙", "000"],
  ["甲乙丙丁", "1111"],
  ["甲乙 丙丁", "1111"],
  ["甲乙，丙丁", "00000"],
  ["甲乙，丙丁戊己，庚", "000111100"],
])("in %j, the runs of over three units are %s", (text, expected) => {
  const units = characters(text);
  const ends = new Float32Array(units.length);
  favourLongLines({ units, visibleUnits: withoutMarks(text, units) }, ends, 3, 1);
  expect(ends.join("")).toBe(expected);
});

test.each([
  ["あ「い。う」え", "0111100"],
  ["｢あ（い)｣「う", "11111000"],
  ["あ」い", "000"],
])("in %s, no sentence ends after the units %s", (text, expected) => {
  const ends = new Float32Array(text.length);
  keepQuotationsWhole(quotations({ text, units: characters(text), shapes: new Map() }), ends);
  expect(Array.from(ends, (score) => Number(score < 0)).join("")).toBe(expected);
});
