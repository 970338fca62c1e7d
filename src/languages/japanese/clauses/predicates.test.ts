import { afterAll, describe, expect, test } from "vitest";
import { load } from "../../../index.js";
import { chunksOf } from "./chunks.js";
import { findPredicates } from "./predicates.js";
import { Tree } from "./tree.js";

describe.each(["ja", "ja-luw"])("on the words of %s", async (model) => {
  const parser = await load(model, { threads: 1 });
  afterAll(() => parser.close());

  async function predicates(text) {
    const tree = new Tree((await parser.parse(text, { input: "lines" })).sentences[0].words);
    return findPredicates(tree, chunksOf(tree)).map((each) => ({ ...each, text: tree.text(each.first, each.last) }));
  }

  test.each(['"セルフレジ"を増やす。', "＂セルフレジ＂を増やす。"])("the marks of %s enclose a chunk", async (text) => {
    const tree = new Tree((await parser.parse(text)).sentences[0].words);
    const [{ head, ending }] = chunksOf(tree);
    expect([tree.words[head].form.slice(-2), ending]).toEqual(["レジ", "を"]);
  });

  test.each([
    ["料理はおいしくなかった。", "おいしくなかった", "おいしい"],
    ["量が少なすぎる。", "少なすぎる", "少ない"],
    ["本を読んでしまった。", "読んでしまった", "読む"],
    ["歴史について話している。", "話している", "話す"],
    ["雨が降り始めた。", "降り始めた", "降る"],
    ["英語を話すことができます。", "話すことができます", "話す"],
    ["漢字が読めるようになった。", "読めるようになった", "読む"],
    ["資料をご確認いただけます。", "ご確認いただけます", "確認する"],
    ["先生がお読みになった。", "お読みになった", "読む"],
    ["この道具は使いにくい。", "使いにくい", "使う"],
    ["部屋は静かでした。", "静かでした", "静かだ"],
    ["彼は学生ではありません。", "学生ではありません", "学生だ"],
    ["報告書を提出するものとする。", "提出するものとする", "提出する"],
    ["責任を負わないものとします。", "負わないものとします", "負う"],
    ["書類を提出するものとされる。", "提出するものとされる", "提出する"],
    ["仕事が終わらなさすぎる。", "終わらなさすぎる", "終わる"],
    ["まだやってへん。", "やってへん", "やる"],
    ["雨が降ったので。", "降った", "降る"],
  ])("%s has one predicate", async (text, span, citation) => {
    expect(await predicates(text)).toMatchObject([{ text: span, citations: expect.arrayContaining([citation]) }]);
  });

  test.each(["ありがとうございます。", "あらゆる国の山の高さ。", "こんにちは。"])("%s has none", async (text) => {
    expect(await predicates(text)).toEqual([]);
  });

  const denied = `行かない。 行きません。 行きませんでした。 何も言わず帰った。 分からん。 行かねえよ。 二度と行くまい。 高くない。
    高くはありません。 静かじゃない。 学生ではない。 時間がない。 時間がありません。 少なくない。 行ったことがない。 泳ぐことができない。
    行くわけではない。 行くはずがない。 行くわけにはいかない。 入ってはいけない。 入るな。 行かないでください。 行かなくてもいい。
    行かないかもしれない。 行かないのではないか。 行かなければ困る。 行かないと思う。 行かないから。 食べなくなった。 同意しかねる。 つまらなくない。
    終わらなさすぎる。 自信がなさすぎる。 降らなさそうだ。 朝は起きひん。 まだやってへん。 誰も来おへん。 行かへんかった。`;
  const affirmed = `行く。 量が少ない。 つまらない。 危ない。 もったいない。 くだらなかった。 申し訳ありません。 行かなければならない。 行かなくてはいけません。 行かなきゃ。
    行かねばならぬ。 行かざるを得ない。 行くかもしれない。 行くかもしれません。 行くに違いない。 行くしかない。 行くはずだ。 行くのではないか。
    高いんじゃない？ 一緒に行きませんか。 行かないわけではない。 高くなくはない。 笑わずにはいられない。 行ってしまいました。 早く行きなさい。
    いいですねえ。 安いだけでなく、うまい。 壊れかねない。 噂にすぎないと思う。 彼が犯人に違いない。 事実に相違ない。 そう思うな。`;

  test.each(denied.split(/\s+/))("%s is negated", async (text) =>
    expect((await predicates(text))[0].negated).toBe(true),
  );
  test.each(affirmed.split(/\s+/))("%s is not", async (text) =>
    expect((await predicates(text))[0].negated).toBe(false),
  );

  const quoted = `品質が良いとは言えない。 値段が高いとは思いません。 部屋が広いとは限らない。 接客が丁寧だとは言い難い。 彼が来ると思えない。
    効果があるとは考えにくい。 値段が高いというほどではない。 味がいい気がしない。 部屋が静かなようには見えない。 味が良いとは思わへん。
    品質が良いと思っているわけではない。 対応が親切とは程遠い。 味が良いかというとそうでもない。 美味しいと思ったことは一度もない。`;
  const asserted = `値段が高いと思う。 値段が高いと思いませんか。 値段が高いと売れない。 値段が高いので買わない。 高い店には行かない。
    値段が高いとは知らなかった。 これほど高いとは思わなかった。 部屋が広いとしか言えない。 品質が悪いとは言えなくもない。
    値段が高いとはいえ、買わない。 品質が良いわけではない。`;

  test.each(quoted.split(/\s+/))("%s begins under a negation", async (text) =>
    expect((await predicates(text))[0]).toMatchObject({ negated: false, underNegation: true }),
  );
  test.each(asserted.split(/\s+/))("%s does not", async (text) =>
    expect((await predicates(text))[0].underNegation).toBe(false),
  );

  test.each([
    ["褒められた。", "passive"],
    ["橋が建設された。", "passive"],
    ["本を読ませた。", "causative"],
    ["野菜を食べさせられた。", "causative-passive"],
    ["教えてもらった。", "received"],
    ["水が飲みたい。", "potential"],
    ["もう食べたから。", "active"],
    ["確認させていただきます。", "active"],
  ])("%s is %s", async (text, voice) => expect((await predicates(text))[0].voice).toBe(voice));
});
