import fc from "fast-check";
import { expect, test } from "vitest";
import { parsed } from "../../test/documents.js";
import { withReadings } from "../../test/read-words.js";
import { FORMATS } from "../batch/output.js";
import { alignReading } from "../script/furigana.js";
import { toRuby } from "./ruby.js";

const brief = (html) => html.replace(/<ruby>(.*?)<rt>(.*?)<\/rt><\/ruby>/gs, "[$1 $2]");

test("puts hiragana over the kanji alone", () => {
  expect(toRuby(withReadings("食べる。", "食べる:タベル 。"))).toBe("<ruby>食<rt>た</rt></ruby>べる。");
});

test.each([
  ["取り扱い:トリアツカイ", "[取 と]り[扱 あつか]い"],
  ["お茶:オチャ", "お[茶 ちゃ]"],
  ["今日:キョウ", "[今日 きょう]"],
  ["消しゴム:ケシゴム", "[消 け]しゴム"],
  ["ｶﾞｽ代:ガスダイ", "ｶﾞｽ[代 だい]"],
  ["好き嫌い:スキキライ", "[好 す]き[嫌 きら]い"],
  ["可愛い子:カワイイコ", "[可愛 かわい]い[子 こ]"],
  ["言い訳:イイワケ", "[言 い]い[訳 わけ]"],
  ["人々:ヒトビト", "[人々 ひとびと]"],
  ["𠮷田:ヨシダ", "[𠮷田 よしだ]"],
  ["葛\u{e0100}飾:カツシカ", "[葛\u{e0100}飾 かつしか]"],
  ["一ヶ月:イッカゲツ", "[一ヶ月 いっかげつ]"],
  ["茅ケ崎:チガサキ", "[茅ケ崎 ちがさき]"],
  ["3本:サンボン", "3[本 ぼん]"],
  ["３３選手:サンジュウサンセンシュ", "３３[選手 せんしゅ]"],
  ["第10回:ダイジュッカイ", "[第 だい]10[回 かい]"],
  ["2011年3月:ニセンジュウイチネンサンガツ", "2011[年 ねん]3[月 がつ]"],
  ["1,500円:センゴヒャクエン", "1,500[円 えん]"],
  ["3.5倍:サンテンゴバイ", "3.5[倍 ばい]"],
  ["1人:ヒトリ", "[1人 ひとり]"],
  ["20日:ハツカ", "[20日 はつか]"],
  ["3:サン", "3"],
  ["X線:エックスセン", "X[線 せん]"],
  ["ＳＦ映画:エスエフエイガ", "ＳＦ[映画 えいが]"],
  ["Web会議:Webカイギ", "Web[会議 かいぎ]"],
  ["東京・大阪:トウキョウ・オオサカ", "[東京 とうきょう]・[大阪 おおさか]"],
  ["打ち合わせし直す:ウチアワセシナオス", "[打 う]ち[合 あ]わせし[直 なお]す"],
  ["思ふ:オモウ", "[思 おも]ふ"],
  ["行つた:イッタ", "[行 い]つた"],
  ["お腹:ポンポン", "[お腹 ぽんぽん]"],
  ["アプリ:アプリ", "アプリ"],
  ["鬱", "鬱"],
])("%s", (word, expected) => {
  expect(brief(toRuby(withReadings(word.split(":")[0], word)))).toBe(expected);
});

test("a figure that is a word of its own has ruby only if its counter changes its reading", () => {
  const document = withReadings("3本と1人と20日", "3:サン 本:ボン と 1:ヒト 人:リ と 20:ハツ 日:カ");
  expect(brief(toRuby(document))).toBe("3[本 ぼん]と[1人 ひとり]と[20日 はつか]");
});

test("keeps spaces and line breaks, and text as text", () => {
  const document = withReadings(` <b>猫　&\r\n\n"犬'\t`, "<b> 猫:ネ<コ &", `" 犬:イヌ '`);
  expect(brief(toRuby(document))).toBe(" &lt;b&gt;[猫 ね&lt;こ]　&amp;<br>\r\n<br>\n&quot;[犬 いぬ]&#39;\t");
});

test("keeps a line wrap inside a word", () => {
  const document = withReadings("取\nり扱\n説", "取\nり扱\n説:トリアツカイセツ");
  document.sentences[0].words[0].form = "取り扱説";
  expect(brief(toRuby(document))).toBe("[取 と]<br>\nり[扱<br>\n説 あつかいせつ]");
});

test("a document written a sentence at a time is the same", async () => {
  const write = await FORMATS.ruby.writer();
  const { text, sentences } = withReadings(" 猫。 犬。 ", "猫:ネコ 。", "犬:イヌ 。");
  const parts = sentences.flatMap((sentence, before) => [
    ...write({ text, sentences: [sentence] }, { id: "1", part: { before, next: sentences[before + 1]?.start } }),
  ]);
  expect(brief(parts.join(""))).toBe("<p> [猫 ねこ]。 [犬 いぬ]。 </p>\n");
  expect([...write({ text, sentences }, { id: "1" })].join("")).toBe(parts.join(""));
});

test("refuses the parse of a model with no readings", () => {
  expect(() => toRuby(parsed("我们", ["我们"]))).toThrow(expect.objectContaining({ code: "no-readings" }));
});

test("the runs of any word spell its form and its reading", () => {
  const form = fc.stringOf(fc.constantFrom(..."漢𠮷々ヶケあいンー30A・ ｶﾞ"), { minLength: 1, maxLength: 6 });
  const reading = fc.stringOf(fc.constantFrom(..."アイケガサンエー"), { minLength: 1, maxLength: 8 });
  const property = fc.property(form, reading, (form, reading) => {
    const runs = alignReading(form, reading);
    expect(runs.map((run) => run.text).join("")).toBe(form);
    expect(runs.map((run) => run.reading).join("")).toBe(reading);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
