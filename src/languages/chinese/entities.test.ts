import { expect, test } from "vitest";
import { chineseEntityPatterns } from "./entities.js";

test.each([
  ["2024年4月1日下午三点半开会", ["DATE 2024年4月1日", "TIME 下午三点半"]],
  ["二〇〇八年八月，20世纪90年代", ["DATE 二〇〇八年八月", "DATE 20世纪90年代"]],
  ["營收１，２００萬美元，增長百分之十五", ["MONEY １，２００萬美元", "PERCENT 百分之十五"]],
  ["人均50-100元，涨了3.5%", ["MONEY 50-100元", "PERCENT 3.5%"]],
  ["第三名跑了42.195公里，用了两个小时", ["ORDINAL 第三", "QUANTITY 42.195公里", "TIME 两个小时"]],
  ["有一点累，一起吃一块蛋糕，多元化，三年级，十分好", []],
])("%s", (text, wanted) => {
  expect(chineseEntityPatterns(text).map(({ start, end, label }) => `${label} ${text.slice(start, end)}`)).toEqual(
    wanted,
  );
});
