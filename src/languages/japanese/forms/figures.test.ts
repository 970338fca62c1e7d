import { expect, test } from "vitest";
import { compoundSounds, signReading, weekdaysIn } from "./figures.js";
import { unitSymbol } from "./unit-symbols.js";

test.each([
  ["|9:00|", "クジ"],
  ["|0:04:10|", "レイジヨンプンジュウビョウ"],
  ["|21:15|に着く", "ニジュウイチジジュウゴフン"],
  ["|21:15|で勝った", "ニジュウイチタイジュウゴ"],
  ["|16:9|", "ジュウロクタイキュウ"],
  ["|3-2|で勝った", "サンタイニ"],
  ["|3-5|人", undefined],
  ["|04/01|", "シガツツイタチ"],
  ["|2024-07-20|", "ニセンニジュウヨネンシチガツハツカ"],
  ["|5.8|(水)", "ゴガツヨウカ"],
  ["|5.8|", undefined],
  ["来週の|3/4|", "サンガツヨッカ"],
  ["全体の|3/4|", "ヨンブンノサン"],
  ["店の|3/4|(月)", "サンガツヨッカ"],
  ["|1/100|", "ヒャクブンノイチ"],
  ["|24/7|", undefined],
  ["|0120-123-456|", "ゼロイチニゼロイチニサンヨンゴロク"],
  ["〒|100-0001|", "イチゼロゼロゼロゼロゼロイチ"],
  ["|500-1000|円", undefined],
])("the figure in %s is read %s", (marked, reading) => {
  const [before, figure, after] = marked.split("|");
  const sounds = compoundSounds(figure, { before, after, counts: false });
  expect(sounds?.join("")).toBe(reading);
  if (sounds) expect(sounds).toHaveLength(figure.length);
});

test.each([
  ["は-", "だ", "マイナス"],
  ["前年比-", "%", "マイナス"],
  ["±", "mm", "プラスマイナス"],
  ["B-", "円", undefined],
  ["タイプ-", "は", undefined],
  ["(水) -", "日", undefined],
  ["▲", "六歩", undefined],
])("between %s and %s, a number's sign is %s", (before, after, reading) => {
  expect(signReading(before, after)).toBe(reading);
});

test("a bracket holds a weekday only after a date", () => {
  expect([...weekdaysIn("3日(月・祝)に1杯(水)と4日(金額)")]).toEqual([
    [3, "ゲツ"],
    [4, ""],
    [5, "シュク"],
  ]);
});

test.each([
  ["gの", ["g", "グラム"]],
  ["m2", ["m2", "ヘイホウメートル"]],
  ["km/h", ["km/h", "キロメートルマイジ"]],
  ["g/個", ["g", "グラム"]],
  ["G回線", undefined],
  ["games", undefined],
])("the unit in %s is %j", (text, unit) => expect(unitSymbol(text)).toEqual(unit));
