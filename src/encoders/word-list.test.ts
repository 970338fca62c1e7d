import { expect, test } from "vitest";
import { learnedCutter } from "../../test/unit-kinds.js";
import type { UnitOptions } from "../tokenizer/units/units.js";
import { LEXICON_IDS, type LexiconEntry, openWordList, packLexicon } from "./word-list.js";
import { wordMatcher } from "./word-matcher.js";

function featuresOf(text: string, entries: LexiconEntry[], options: UnitOptions = { kind: "character" }) {
  const cut = learnedCutter(options);
  const { file, vectors } = packLexicon(entries, cut);
  const units = cut(text);
  const match = wordMatcher(openWordList(file));
  // Nothing of an earlier text stays.
  match(cut(text.repeat(2).slice(1)));
  const columns = Object.entries(match(units)).map(([name, ids]) => [name, ids.slice(0, units.length)]);
  const features = Object.fromEntries(columns);
  const values = (rows: Int32Array) => Array.from(rows, (row) => vectors[row - 1]?.[0]);
  const places = Array.from(features.wordClass, (id) => "IBES"[id % 4]).join("");
  return { ...features, places, unitValues: values(features.unitVector), wordValues: values(features.wordVector) };
}

const entry = (word: string, count: number, value?: number): LexiconEntry => ({
  word,
  count,
  wordClass: "noun",
  vector: value === undefined ? undefined : [value],
});

test("the likeliest cut wins over the longest first word", () => {
  const entries = [entry("研究生", 10), entry("研究", 1000, 1), entry("生命", 1000, 2), entry("命", 10, 3)];
  const { places, wordValues, unitValues, matches } = featuresOf("研究生命啊", entries);
  expect(places).toBe("BEBES");
  expect(wordValues).toEqual([1, 1, 2, 2, undefined]);
  expect(unitValues).toEqual([undefined, undefined, undefined, 3, undefined]);
  expect([...matches]).toEqual([0x03, 0x10, 0x21, 0x10, 0]);
});

test("words match by their keys, spaces included", () => {
  expect(featuresOf("學生", [entry("学生", 1)], { kind: "character", foldHan: true }).places).toBe("BE");
  expect(featuresOf("学 生", [entry("学生", 1)]).places).toBe("SS");
  expect(featuresOf("Văn hóa", [entry("văn hoá", 1)], { kind: "vietnamese-syllable" }).places).toBe("BE");
});

test("odd entries shift no other word's vector, and ids stay in range", () => {
  const odd = [entry("a|b", 1, 9), entry(" ", 1, 9), entry("x", 1e30, 1), entry("x", 1, 9), entry("y", 1, 2)];
  const classes = Array.from({ length: 100 }, (_, id) => ({ ...entry(`${id}`, 1), wordClass: `${id}` }));
  const { unitValues, wordClass, wordCost } = featuresOf("xy99", [...odd, ...classes]);
  expect(unitValues).toEqual([1, 2, undefined, undefined]);
  expect(Math.max(...wordClass, ...wordCost)).toBeLessThan(LEXICON_IDS);
});
