import { afterAll, describe, expect, test } from "vitest";
import { countMatches, load, toCsv, toPredicates, toRoles, toSvg } from "../../../index.js";

const SENTENCES = {
  obligation: `書類を提出しなければならない。 損害を賠償するものとする。 事前に申請する必要があります。 教育を徹底すべきだ。
    そろそろ帰らなきゃ。 乙は通知する義務を負う。 報告書を作成し、提出しなければならない。 業務を遂行しなければならないものとする。`,
  permission: `甲は、本契約を解除することができる。 会員は、いつでも退会できます。 来なくてもいいですよ。 写真を撮ってもかまいません。
    もう帰っていいよ。 乙は、再委託できるものとする。`,
  prohibition: `秘密を漏らし、又は盗用してはならない。 乙は、その地位を譲渡できない。 芝生に入るな。 客を待たせるべきではない。
    持ってきちゃダメだよ。 乙は、転貸しないものとする。`,
  wish: `二度と行きたくない。 駐車場が欲しい。 食べてみたい。 もっと安ければいいのに。 椅子があると嬉しいです。 雨が降ってほしい。`,
  request: `時間を延長してほしいです。 こちらにご記入ください。 窓を開けてもらえませんか。 値段を下げていただけると助かります。
    早く寝ろ。 改善をお願いします。 値上げしないでください。 レジを増やしてもらいたい。`,
  question: `これはいくらですか。 何を食べたの？ 入ってもいいですか。 なぜ来なかったのだろう。 行きたいですか？ 高いでしょうか。`,
  guess: `雨が降るでしょう。 来ないかもしれない。 このケーキはおいしそうだ。 服に合いそうです。 彼は学生のようだ。 風邪をひいたみたい。
    間違っているのではないか。 彼は来るはずだ。 彼は犯人に違いない。`,
  hearsay: `結婚するそうだ。 このケーキはおいしいそうだ。 店は閉まったらしい。 明日は休みだって。 値上げするとのことです。
    首相は辞任するという。 行かなければならないらしい。`,
  none: `水が冷たい。 彼は英語を話すことができる。 泳ぐことができない。 行くかどうか分からない。 行きましょう。 安くていい。 そうですね。
    責任を負わないものとします。 契約は更新されるものとする。 行かなければならないわけではない。 行かなければ困る。
    規定に基づき、通知しなければならない。 変更する必要があるときは、通知する。 乙が通知し、甲が支払わなければならない。`,
};
const CASES = Object.entries(SENTENCES).flatMap(([kind, all]) => all.split(/\s+/).map((text) => [text, kind]));

describe.each(["ja", "ja-luw"])("with %s", async (model) => {
  const parser = await load(model, { threads: 1, add: ["roles"] });
  afterAll(() => parser.close());

  test.each(CASES)("the first predicate of %s has the modality: %s", async (text, kind) => {
    const [{ predicates }] = (await parser.parse(text)).sentences;
    expect(predicates[0]?.modality ?? "none").toBe(kind);
  });

  test("it reaches every output, and search", async () => {
    const document = await parser.parse("乙は再検査しなければならない。");
    for (const output of [toPredicates, toRoles, toSvg]) expect(output(document)).toContain("obligation");
    for (const rows of ["words", "predicates"]) expect(toCsv(document, { rows })).toContain(",obligation");
    expect(await countMatches("pattern { V [Modality=obligation] }", document, "V.upos")).toEqual([
      { count: 1, value: "VERB" },
    ]);
  });
});
