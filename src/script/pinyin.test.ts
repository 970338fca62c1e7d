import { expect, test } from "vitest";
import { toPinyin } from "./pinyin.js";

test.each([
  ["银行", "yín háng", "yín háng"],
  ["银行", "Yínháng".normalize("NFD"), "yín háng"],
  ["银行", "yin2hang2", "yín háng"],
  ["绿女略", "lv4 nu:3 lüe4", "lǜ nǚ lüè"],
  ["留水狗国小学", "liu2 shui3 gou3 guo2 xiao3 xue2", "liú shuǐ gǒu guó xiǎo xué"],
  ["东西吗", "dong1 xi5 ma0", "dōng xi ma"],
  ["西安", "Xī'ān", "xī ān"],
  ["西安", "xi1an1", "xī ān"],
  ["反感", "fǎngǎn", "fǎn gǎn"],
  ["发难", "fānàn", "fā nàn"],
  ["女儿", "nǚ’ér", "nǚ ér"],
  ["个人", "gèrén", "gè rén"],
  ["一点儿", "yīdiǎnr", "yī diǎn r"],
  ["一点儿", "yi1 dianr3", "yī diǎn r"],
  ["卡拉ＯＫ", "kǎlā OK", "kǎ lā OK"],
  ["嗯", "ng4", "ǹg"],
])("%s as %s is %s", (form, written, reading) => expect(toPinyin(written, form)).toBe(reading));

test.each(["yin hang", "tanaka", "tōkyō", "yin6 hang2", "ぎんこう", "银háng", "2", ""])(
  "%j is no pinyin",
  (written) => {
    expect(toPinyin(written, "银行")).toBeUndefined();
  },
);
