import { expect, test } from "vitest";
import { seededRandom } from "../../../encoders/hash.js";
import { numberOf } from "./numbers.js";
import { japaneseEntityShapes } from "./shapes.js";
import { japaneseValue } from "./values.js";

/** The entity is all of the text, or the part in square brackets. */
function valueIn(marked, label) {
  const text = marked.replace(/[[\]]/g, "");
  const end = marked.includes("]") ? marked.indexOf("]") - 1 : text.length;
  return japaneseValue(text, { start: Math.max(0, marked.indexOf("[")), end, label });
}

const VALUES = {
  DATE: {
    令和6年4月1日: "2024-04-01",
    "令和６年４月１日（月）": "2024-04-01",
    令和元年五月一日: "2019-05-01",
    平成三十一年四月三十日: "2019-04-30",
    昭和64年1月7日: "1989-01-07",
    "㍼45年": "1970",
    "R6.4.1": "2024-04-01",
    二〇二四年一二月二三日: "2024-12-23",
    二千二十四年: "2024",
    "2024年(令和6年)4月": "2024-04",
    "2024/2/29": "2024-02-29",
    "2024 年 4 月 1 日": "2024-04-01",
    "2024年4月1日午後3時": "2024-04-01T15:00",
    "2024-04-01 09:30": "2024-04-01T09:30",
    "[794年]に遷都した": "0794",
    "[2000年]後半": "2000",
    明治5年: "1872",
  },
  TIME: {
    午後3時半: "15:30",
    午前零時: "00:00",
    午後0時5分: "12:05",
    夜11時: "23:00",
    深夜2時: "02:00",
    夜12時: "00:00",
    十五時三十分五秒: "15:30:05",
    "９：０５": "09:05",
    "3:30 pm": "15:30",
    正午: "12:00",
  },
  MONEY: {
    "約1,200万ドル": 12_000_000,
    "１，２００円": 1200,
    "1兆4000億円": 1_400_000_000_000,
    "2.16兆円": 2_160_000_000_000,
    "1.1万円": 11_000,
    七千二百二十八億円: 722_800_000_000,
    "2万6,000円": 26_000,
    "3万5千円": 35_000,
    "1,200百万円": 1_200_000_000,
    "12,345千円": 12_345_000,
    金壱萬円也: 10_000,
    "151円25銭": 151.25,
    "￥980": 980,
    "$19.99": 19.99,
    "▲[5億円]": -500_000_000,
    "0円": 0,
  },
  PERCENT: {
    "8.1%": 8.1,
    "83・8％": 83.8,
    十五パーセント: 15,
    "3割": 30,
    "2割5分3厘": 25.3,
    "4分の1": 25,
    半額: 50,
    "-0.5%": -0.5,
  },
};

const NO_VALUE = {
  DATE: [
    ...["2023年2月29日", "2024年13月", "令和6年4月31日", "昭和64年1月8日", "平成32年", "令和元年4月1日", "令和0年"],
    ...["令和6年4月1日(火)", "明治5年3月1日", "慶応3年", "4月1日", "来年", "07年11月", "10年", "元年", "2024年度"],
    ...[
      "1990年代",
      "1990~1991年",
      "[2000年]前",
      "[1200年]の歴史",
      "約[1500年]",
      "紀元前[221年]",
      "[300年]",
      "[令和6年]度",
    ],
  ],
  TIME: ["3時", "午前12時", "午前15時", "25時", "18時60分", "3時間", "30分", "午後3時~5時"],
  MONEY: [
    "100~200円",
    "数百万円",
    "数[百万円]",
    "二三万円",
    "四五百円",
    "十数万円",
    "1,20円",
    "万円",
    "3万2億円",
    "[3]から5万円",
    "100万円余",
  ],
  PERCENT: ["5~10%", "数%", "五分", "3ポイント", "0分の1"],
  PERSON: ["2024年"],
};

test.each(Object.entries(VALUES).flatMap(([label, values]) => Object.entries(values).map((each) => [...each, label])))(
  "%s is %s",
  (text, value, label) => expect(valueIn(text, label)).toBe(value),
);

test.each(Object.entries(NO_VALUE).flatMap(([label, texts]) => texts.map((text) => [text, label])))(
  "%s fixes no value as a %s",
  (text, label) => expect(valueIn(text, label)).toBeUndefined(),
);

test("any number reads back from kanji, and from figures with 万 and 億", () => {
  const inKanji = (group) =>
    [...`${group}`.padStart(4, "0")]
      .map((digit, at) =>
        digit === "0"
          ? ""
          : (digit === "1" && at < 3 ? "" : "〇一二三四五六七八九"[digit]) + ["千", "百", "十", ""][at],
      )
      .join("");
  const random = seededRandom(1);
  for (let trial = 0; trial < 500; trial++) {
    const groups = [0, 1, 2, 3].map((at) => (at < 3 && random() < 0.4 ? 0 : 1 + Math.floor(random() ** 2 * 8999)));
    const value = groups.reduce((sum, group) => 10_000 * sum + group);
    for (const spell of [inKanji, (group) => group.toLocaleString("en")]) {
      const text = groups.map((group, at) => (group ? spell(group) + ["兆", "億", "万", ""][at] : "")).join("");
      expect(numberOf(text), text).toBe(value);
    }
  }
});

test.each([
  ["令和６年４月１日午後3時半から約1,200万ドル", ["令和６年４月１日", "午後3時半", "1,200万ドル"]],
  ["3~5万円で、2割5分引き", ["3~5万円", "2割5分"]],
  ["バター20gと水１．５リットル、5Gの回線", ["20g", "１．５リットル"]],
  ["関東一円で一時中止、3時間待ち、5ポンドの肉、十分だ", []],
  ["電話は03-1234-5678、版は1.2.3", []],
])("the shapes in %s", (text, wanted) => {
  expect(japaneseEntityShapes(text).map(({ start, end }) => text.slice(start, end))).toEqual(wanted);
});
