import fc from "fast-check";
import { expect, test } from "vitest";
import { parsed } from "../../test/documents.js";
import { withReadings } from "../../test/read-words.js";
import { FORMATS } from "../batch/output.js";
import { rubySpans, toRuby } from "../checks/ruby-arguments.js";
import { alignReading } from "../script/furigana.js";
import { PRIMARY_KANJI, SECONDARY_KANJI } from "../script/kanji-grades.js";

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

test("gives the same spans for a document and for its words", () => {
  const document = withReadings("1人で取り扱う", "1:ヒト 人:リ で 取り扱う:トリアツカウ");
  const spans = [
    { start: 0, end: 2, reading: "ひとり" },
    { start: 3, end: 4, reading: "と" },
    { start: 5, end: 6, reading: "あつか" },
  ];
  expect(rubySpans(document)).toEqual(spans);
  expect(rubySpans(document.sentences[0].words)).toEqual(spans);
});

test("finds the kanji of a word whose span holds markup", () => {
  const document = withReadings("取《と》り扱う", "取《と》り扱う:トリアツカウ");
  document.sentences[0].words[0].form = "取り扱う";
  expect(rubySpans(document).map(({ start, end }) => document.text.slice(start, end))).toEqual(["取", "扱"]);
});

test.each([
  ["银行", "yín háng", "[银 yín][行 háng]"],
  ["𠮷们", "jí men", "[𠮷 jí][们 men]"],
  ["T恤", "xù", "T[恤 xù]"],
  ["卡拉OK", "kǎ lā OK", "[卡 kǎ][拉 lā]OK"],
  ["12月", "12 yuè", "12[月 yuè]"],
  ["葛\u{e0100}根", "gě gēn", "[葛\u{e0100} gě][根 gēn]"],
  ["马克·吐温", "mǎ kè tǔ wēn", "[马 mǎ][克 kè]·[吐 tǔ][温 wēn]"],
  ["哪儿", "nǎr", "[哪儿 nǎr]"],
  ["OK", "OK", "OK"],
])("puts a syllable over each character of %s", (form, reading, expected) => {
  const document = withReadings(form, form);
  document.sentences[0].words[0].reading = reading;
  expect(brief(toRuby(document))).toBe(expected);
});

test("the grades have the counts of the official lists", () => {
  expect(PRIMARY_KANJI.map(({ length }) => length)).toEqual([80, 160, 200, 202, 193, 191]);
  expect(new Set(PRIMARY_KANJI.join("") + SECONDARY_KANJI).size).toBe(2136 + 4);
});

test.each([
  ["学校:ガッコウ", 1, "学校"],
  ["人々:ヒトビト", 1, "人々"],
  ["一ヶ月:イッカゲツ", 1, "一ヶ月"],
  ["学習:ガクシュウ", 2, "[学習 がくしゅう]"],
  ["学習:ガクシュウ", 3, "学習"],
  ["茨城:イバラキ", 4, "茨城"],
  ["取り扱い:トリアツカイ", 6, "[取 と]り[扱 あつか]い"],
  ["取り扱い:トリアツカイ", 9, "取り扱い"],
  ["薔薇:バラ", 9, "[薔薇 ばら]"],
])("%s after grade %i", (word, grade, expected) => {
  expect(brief(toRuby(withReadings(word.split(":")[0], word), { grade }))).toBe(expected);
});

test("a word and its suffix keep their ruby together", () => {
  const document = withReadings("町の図書館", "町:マチ の 図書:トショ 館:カン");
  document.sentences[0].words[3].xpos = "接尾辞-名詞的-一般";
  expect(brief(toRuby(document, { grade: 2 }))).toBe("町の[図書 としょ][館 かん]");
});

test("refuses a wrong grade, a grade for pinyin, and what is no parse", () => {
  const document = withReadings("猫", "猫:māo");
  expect(() => rubySpans(document, { grade: 7 })).toThrow(/options\.grade is wrong/);
  expect(() => toRuby(document, { grade: 1 })).toThrow(expect.objectContaining({ code: "no-grades" }));
  expect(() => rubySpans("猫")).toThrow(/Give a document/);
  expect([document].map(toRuby).map(brief)).toEqual(["[猫 māo]"]);
});
