/** How the ready Japanese models read numbers, figures, compounds and names. The readings are model-labelled. */
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { load, toRuby } from "../src/index.js";

const READINGS = `
  彼は十八歳になった。 ジュウハッサイ; 三十九度の熱が出た。 サンジュウキュウド; 十三回も電話した。 ジュウサンカイ;
  六十三歳で退職した。 ロクジュウサンサイ; 百八の煩悩がある。 ヒャクハチノ; 二十三と千百を足す。 ニジュウサントセンヒャク;
  二〇二四年に会った。 ニセンニジュウヨネン; 3万5千円を払う。 サンマンゴセンエン; 十一人が来た。 ジュウイチニン;
  平成二三年のことだ。 ニジュウサンネン; 二三日かかる。 ニサンニチ; 数日かかる。 スウジツ; 何百本もある。 ナンビャッポン;
  七五三を祝う。 シチゴサン; 二・二六事件を学ぶ。 ニロクジケン; 一休みする。 ヒトヤスミ; 2番目に並ぶ。 ニバンメ;
  一年中暑い。 イチネンジュウ; 一〇キロ走る。 ジュッキロ; 次回は5月8日(水)です。 ヨウカスイデス; 締切は9月6日（金）です。 キンデス;
  11/15(月)に開く。 ジュウイチガツジュウゴニチゲツ; コップ1杯(水)を足す。 ミズ; 肉を300g買った。 サンビャクグラム;
  牛乳を５００ｍｌ買う。 ゴヒャクミリリットル; 1cmずれた。 イッセンチメートル; ¥1,200です。 センニヒャクエンデス;
  10:30に集合する。 ジュウジサンジュップンニ; 10:00-12:00に開く。 ジュウジジュウニジニ; 玉ねぎ1/2個を切る。 ニブンノイッコ;
  3:2で勝った。 サンタイニデ; 気温は-5度だった。 マイナスゴド; 最低は−3℃だ。 マイナスサンド; 3人-5人で遊ぶ。 サンニンゴニン;
  俳句は五七五だ。 ゴシチゴダ; 五七五年に建った。 ゴヒャクナナジュウゴネン; 餃子を三人前頼む。 サンニンマエ;
  宍粟市と匝瑳市を訪ねた。 シソウシトソウサシ; 松川町に住む。 マツカワマチ; 四字熟語を覚える。 ヨジジュクゴ;
  保証人と管財人を選ぶ。 ホショウニントカンザイニン; 原油高が続く。 ゲンユダカ; 策が功を奏した。 コウヲソウシ;
  外出して疲れた。 ガイシュツシテ; 木の下で休む。 キノシタ; 顔を出した。 カオヲダシ; 薬が効いた。 クスリガ;
  この時計は高い。 コノトケイ; 明後日に会う。 アサッテ; キムチ鍋が辛すぎる。 カラスギ; 残業が辛い。 ツライ`;

const RUBY = [
  ["十八歳", /^<ruby>十(?:<rt>じゅう<.*はっ<.*さい|八歳<rt>じゅうはっさい)<\/rt><\/ruby>$/],
  ["5月8日(水)です。", /\(<ruby>水<rt>すい<\/rt><\/ruby>\)/],
  ["11/15開催の会。", /<ruby>(?:開催<rt>|11\/15開催<rt>じゅういちがつじゅうごにち)かいさい</],
  ["今朝、気温-5度。", /<ruby>気温<rt>きおん</],
] as const;

const COUNTERS = "本 分 人 日 時間 年 円 杯 匹 階 回 個 冊 歳 点 枚 度 番 秒 ヶ月 キロ パーセント km".split(" ");
const KANJI = "〇一二三四五六七八九";

/** Writes the number with each of `names` that it has, and `count` of them before it. */
function byPowers(number: number, names: [number, string][], count: (times: number, name: string) => string): string {
  let left = number;
  let text = "";
  for (const [power, name] of names) {
    if (left >= power) text += count(Math.floor(left / power), name) + name;
    left %= power;
  }
  return text;
}

function spellings(number: number): string[] {
  const myriads = ["億", "万", ""].map((name, index): [number, string] => [10 ** (8 - 4 * index), name]);
  const places = ["千", "百", "十", ""].map((name, index): [number, string] => [10 ** (3 - index), name]);
  const inKanji = (group: number) =>
    byPowers(group, places, (digit, name) => (digit === 1 && name ? "" : KANJI[digit]));
  const inDigits = (digits: string) => String(number).replace(/\d/g, (digit) => digits[Number(digit)]);
  // 二三 and its like mean "two or three".
  const isRough = number < 90 && number % 11 === 1;
  return [
    number.toLocaleString("en"),
    inDigits("０１２３４５６７８９"),
    byPowers(number, myriads, inKanji),
    byPowers(number, myriads, String),
    ...(isRough ? [] : [inDigits(KANJI)]),
  ];
}

describe.each(["ja", "ja-luw"])("%s", async (model) => {
  const parser = await load(model);
  afterAll(() => parser.close());

  async function read(text: string): Promise<string> {
    const { sentences } = await parser.parse(text);
    return sentences.flatMap(({ words }) => words.map(({ reading }) => reading ?? "")).join("");
  }

  test.each(READINGS.split(";").map((item) => item.trim().split(" ")))("%s has %s", async (text, reading) => {
    expect(await read(text)).toContain(reading);
  });

  test.each(["3-5人で遊ぶ。", "B-300円の品だ。", "1990年-2000年の記録。", "03-1234-5678にかける。"])(
    "%s has no minus",
    async (text) => expect(await read(text)).not.toContain("マイナス"),
  );

  test("a name that could only be guessed has no reading", async () => {
    expect(await read("田中凰雅さんに会った。")).toMatch(/^(?:タナカサン)?ニアッタ$/);
  });

  test("the normal form agrees with the reading of a number", async () => {
    const { sentences } = await parser.parse("十八番のバスに乗る。");
    expect(sentences[0].words.map(({ norm }) => norm).join("")).toMatch(/^十八番/);
  });

  test.each(RUBY)("the ruby of %s", async (text, ruby) => expect(toRuby(await parser.parse(text))).toMatch(ruby));

  test("a number reads the same however it is written", { tags: "slow" }, async () => {
    // Up to 20, kanji and a counter may be a word of their own, as 十分 and 二十歳 are.
    const numbers = fc.oneof(
      fc.integer({ min: 21, max: 130 }),
      fc.integer({ min: 21, max: 2_000_000_000 }),
      fc.tuple(fc.integer({ min: 3, max: 99 }), fc.integer({ min: 1, max: 7 })).map(([n, zeros]) => n * 10 ** zeros),
    );
    const property = fc.asyncProperty(numbers, fc.constantFrom("", ...COUNTERS), async (number, counter) => {
      const expected = await read(`全部で${number}${counter}になった。`);
      for (const text of spellings(number))
        expect(await read(`全部で${text}${counter}になった。`), text).toBe(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
