import { expect, test } from "vitest";
import type { Word } from "../../../document/document.js";
import { readEntries } from "./entries.js";
import { learnPinyin } from "./learn.js";
import { CHOICES, DICTIONARY, openDescriber } from "./open.js";

const CHARACTERS = { 行: "xíng háng héng", 银: "yín", 人: "rén", 道: "dào", 两: "liǎng", 真: "zhēn", 隆: "lóng" };
const ENTRIES = [
  ...Object.entries(CHARACTERS).map(([form, readings]) => ({ form, readings: readings.split(" ") })),
  { form: "銀", readings: ["yín"], key: "银" },
  { form: "干", readings: ["gàn", "gān"] },
  { form: "乾", readings: ["gān", "qián"], key: "干", kept: ["qián"] },
  { form: "银行", readings: ["yín háng"] },
  { form: "人行", readings: ["rén háng"] },
  { form: "人行道", readings: ["rén xíng dào"] },
  { form: "乾隆", readings: ["qián lóng"] },
]
  .map((entry) => JSON.stringify(entry))
  .join("\n");

function wordsOf(spaced: string): Word[] {
  return Array.from(spaced.matchAll(/\S+/g), ({ 0: form, index }, at) => {
    return { id: at + 1, form, start: index, end: index + form.length, feats: {} };
  });
}

function learn(): Record<string, Uint8Array> {
  const texts = Object.entries({ "两 行": "háng", "真 行": "xíng" }).map(([text, reading]) => ({
    gold: [{ ...wordsOf(text)[1], reading }],
    sentences: [{ words: wordsOf(text) }],
  }));
  const { dictionary, choices } = learnPinyin(readEntries(ENTRIES), texts);
  return { [DICTIONARY]: dictionary, [CHOICES]: choices };
}

const describe = openDescriber({}, undefined, learn());

test.each([
  ["两 行", "两 liǎng, 行 háng"],
  ["真 行", "真 zhēn, 行 xíng"],
  ["真 銀行", "真 zhēn, 银行 yín háng"],
  ["人行", "人行 rén háng"],
  ["人行 道", "人行 rén xíng, 道 dào"],
  ["干 乾 乾隆", "干 gàn, 干 gān, 乾隆 qián lóng"],
  ["Ａ銀行 3.5两 人·道", "A银行 A yín háng, 3.5两 3.5 liǎng, 人·道 rén dào"],
  ["銀猫 ＯＫ ，", "银猫 -, OK -, ， -"],
])("%s gives %s", (text, wanted) => {
  const words = wordsOf(text);
  describe(words);
  expect(words.map(({ norm, reading = "-" }) => `${norm} ${reading}`).join(", ")).toBe(wanted);
});

test("the same inputs give the same files", () => {
  const hex = (files: Record<string, Uint8Array>) =>
    Object.values(files).map((file) => Buffer.from(file).toString("hex"));
  expect(hex(learn())).toEqual(hex(learn()));
});

test("a line that is no entry is named", () => {
  expect(() => readEntries(`${ENTRIES}\n\n{"form": "猫"}`)).toThrow(/Line 16 .*readings/s);
});
