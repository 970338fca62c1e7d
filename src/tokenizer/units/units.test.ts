import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { KINDS, learnedCutter } from "../../../test/unit-kinds.js";
import { learnUnits } from "./learn-units.js";
import { unitSchemeSchema } from "./scheme.js";
import { listUnits } from "./unit.js";
import { type UnitOptions, unitCutter } from "./units.js";

const TEXTS = ["ฉันเลือกด้วยความคิด มาก กว่า", "công ty lớn", "công ty nhỏ", "một công ty", "nhà lớn"];
const cutter = (options: UnitOptions, words?: string[]) => learnedCutter(options, TEXTS, words);
const keys = (options: UnitOptions, text: string) => cutter(options)(text).keys;
const slices = (options: UnitOptions, text: string, words?: string[]) =>
  listUnits(cutter(options, words)(text)).map(({ start, end }) => text.slice(start, end));

const PIECES = [
  ..."เแกมวยาะำัี็่้์ๆ学學𠮷カㇷ゚ｶﾞaô1.",
  ...[" ", "\u3000", "\u0085", "\r\n", "\u200b", "\u200d", "\ufeff", "\u0301", "\u0600", "\u{e0100}", "\ud800"],
  ...["công ty", "👩‍👩‍👧", "🇯🇵"],
];
const awkwardText = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(""));
const segmenter = new Intl.Segmenter("und", { granularity: "grapheme" });

describe.each(Object.keys(KINDS))("%s units", (kind) => {
  const scheme = learnUnits({ kind, foldHan: true }, KINDS[kind], TEXTS);
  const cut = unitCutter(unitSchemeSchema.parse(JSON.parse(JSON.stringify(scheme))), KINDS[kind]);

  test("hold every character but white space, in whole grapheme clusters", () => {
    fc.assert(
      fc.property(awkwardText, (text) => {
        const clusterEnds = new Set(Array.from(segmenter.segment(text), (s) => s.index + s.segment.length));
        let done = 0;
        for (const [index, { start, end, key, spaced }] of listUnits(cut(text)).entries()) {
          expect(start).toBeGreaterThanOrEqual(done);
          expect(text.slice(done, start + 1)).toMatch(/^\p{White_Space}*\P{White_Space}$/u);
          expect(clusterEnds).toContain(end);
          expect(key).not.toBe("");
          expect(spaced).toBe(index > 0 && start > done);
          done = end;
        }
        expect(text.slice(done)).toMatch(/^\p{White_Space}*$/u);
      }),
      { seed: 5, numRuns: 200 },
    );
  });

  test.each(["เ", "า", "กั", "ก์", "a", "1", "\u200b", "công ty "])("stay short in a long run of %j", (piece) => {
    expect(Math.max(...listUnits(cut(piece.repeat(500))).map(({ start, end }) => end - start))).toBeLessThanOrEqual(16);
  });

  test("have the same keys with invisible characters as without", () => {
    const keysOf = (text: string) => cut(text).keys;
    expect(keysOf("\ufeffฉัน\u200bเลือก葛\u{e0100} cô\u00adng")).toEqual(keysOf("ฉันเลือก葛 công"));
  });
});

test("a cluster of very many marks is one unit with a short key", () => {
  expect(keys({ kind: "character" }, `ก${"้".repeat(5000)}`).map((key) => key.length)).toEqual([32]);
});

test("Han variants share a key only when folded", () => {
  const folded = ["學國氣讀為", "学国气读为", "学国気読爲"].map((text) =>
    keys({ kind: "character", foldHan: true }, text),
  );
  expect(folded).toEqual([0, 1, 2].map(() => [..."学国气读为"]));
  expect(keys({ kind: "character" }, "學学")).toEqual(["學", "学"]);
});

test.each([
  ["ประเทศไทย", "ป|ระ|เท|ศ|ไท|ย"],
  ["เรียนเป็นวันจันทร์", "เรีย|น|เป็น|วัน|จัน|ทร์"],
  ["ก็ได้น้ำ", "ก็|ได้|น้ำ"],
  ["ตัวเอง abc", "ตัว|เอ|ง|a|b|c"],
])("Thai clusters of %s", (text, expected) => {
  expect(slices({ kind: "thai-cluster" }, text).join("|")).toBe(expected);
});

test("two เ have the key of แ", () => {
  expect(keys({ kind: "thai-cluster" }, "เเละ")).toEqual(["และ"]);
});

test("Thai syllables follow the text that they were learned from", () => {
  expect(slices({ kind: "thai-syllable" }, "ด้วยความคิด")).toEqual(["ด้วย", "ความ", "คิด"]);
  expect(slices({ kind: "thai-syllable" }, "มากว่า", ["มาก", "ว่า"])).toEqual(["มาก", "ว่า"]);
  expect(slices({ kind: "thai-syllable" }, "มากว่า", ["มา", "กว่า"])).toEqual(["มา", "กว่า"]);
});

test("Vietnamese keys ignore case, normal form and the place of the tone mark", () => {
  const expected = ["hoà", "khoẻ", "thuý", "hoàn", "quý", "của", ",", "25", "km"];
  for (const text of ["Hòa khỏe THÚY hoàn quý của, 25km", "hoà khoẻ thuý hoàn qúy của, 25km"]) {
    for (const form of ["NFC", "NFD"])
      expect(keys({ kind: "vietnamese-syllable" }, text.normalize(form))).toEqual(expected);
  }
});

test("a Vietnamese number is one unit, without the stop after it", () => {
  expect(keys({ kind: "vietnamese-syllable" }, "1.500, 3,5. 2")).toEqual(["1.500", ",", "3,5", ".", "2"]);
});

test("Vietnamese pairs join across one space, as the treebank's words allow", () => {
  const options = { kind: "vietnamese-pair" } as const;
  expect(slices(options, "Công ty lớn công\tty")).toEqual(["Công ty", "lớn", "công", "ty"]);
  expect(slices(options, "công ty", ["công", "ty", "công ty"])).toEqual(["công", "ty"]);
});

test("an Ainu kana is keyed by the two sounds between which a word can end", () => {
  const spelled = (text: string) => keys({ kind: "ainu-kana" }, text).join("");
  expect(spelled("イタカㇱ")).toBe(spelled("イタㇰ") + spelled("アㇱ"));
  expect(spelled("コラン")).toBe(spelled("コㇿ") + spelled("アン"));
  expect(spelled("サパㇱ")).toBe(spelled("サㇷ゚") + spelled("アㇱ"));
});
