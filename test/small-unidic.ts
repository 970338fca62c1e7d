/** A few dozen words in the lines that `recipes/ja/unidic_entries.py` writes. Their costs and classes are made up. */

import { toKatakana } from "../src/script/kana.js";
import { conjugate } from "../src/segment/conjugation.js";

const CLASSES = ["edge", "noun", "particle", "auxiliary", "終止形", "連体形", "other form"];

/** Part of speech, lemma, reading, lexeme and cost; those on the right may be left out. */
const WORDS = `
  名詞-普通名詞-一般 本 ホン; 名詞-普通名詞-一般 傘 カサ; 名詞-普通名詞-一般 アプリ; 名詞-普通名詞-一般 カレー;
  名詞-普通名詞-一般 仕事 シゴト; 名詞-普通名詞-一般 会社 カイシャ; 名詞-普通名詞-一般 こと コト 事; 名詞-普通名詞-一般 もも モモ 桃;
  名詞-普通名詞-一般 すもも スモモ 李; 名詞-普通名詞-一般 引越し ヒッコシ 引っ越し; 名詞-普通名詞-一般 𠮷 ヨシ;
  名詞-普通名詞-サ変可能 勉強 ベンキョウ; 名詞-固有名詞-地名-一般 東京 トウキョウ トウキョウ; 副詞 いよいよ イヨイヨ 愈;
  名詞-普通名詞-助数詞可能 分 ブン; 名詞-普通名詞-助数詞可能 日 ヒ; 名詞-普通名詞-助数詞可能 月 ツキ; 接尾辞-名詞的-一般 人 ジン;
  名詞-普通名詞-助数詞可能 円 エン; 名詞-数詞 二十 ニジュウ; 名詞-数詞 四 シ; 名詞-数詞 何 ナン; 名詞-数詞 千 セン; 接頭辞 お オ 御;
  助詞-格助詞 の; 助詞-格助詞 が; 助詞-係助詞 は; 助詞-係助詞 も; 助詞-接続助詞 て; 助詞-接続助詞 で デ て; 助詞-準体助詞 ん ン の;
  動詞-一般:五段-カ行 書く カク; 動詞-一般:下一段-ガ行 逃げる ニゲル; 動詞-一般:五段-ワア行 買う カウ; 動詞-一般:五段-ワア行 行う オコナウ;
  動詞-非自立可能:五段-カ行 行く イク; 動詞-非自立可能:サ行変格 する スル 為る; 動詞-非自立可能:カ行変格 来る クル;
  動詞-非自立可能:上一段-ア行 いる イル 居る; 動詞-一般:五段-ラ行 走る ハシル;
  動詞-一般:サ行変格 信ずる シンズル; 動詞-一般:五段-ラ行 のる ノル 乗る;
  形容詞-一般:形容詞 辛い ツライ 辛い 4000; 形容詞-一般:形容詞 辛い カライ; 形容詞-一般:形容詞 すごい スゴイ 凄い;
  形容詞-一般:形容詞 少ない スクナイ; 形容詞-非自立可能:形容詞 ない ナイ 無い; 接尾辞-形容詞的:形容詞 やすい ヤスイ 易い;
  動詞-一般:下一段-カ行 書ける カケル 書く 4000`;

/** Conjugation type, form, inflection, lemma and lexeme. */
const AUXILIARIES = `
  助動詞-ナイ ない 終止形-一般 ない ない; 助動詞-ヌ ん 終止形-撥音便 ぬ ず; 助動詞-マイ まい 終止形-一般 まい まい;
  助動詞-タ た 終止形-一般 た た; 助動詞-ダ だ 終止形-一般 だ だ; 助動詞-ダ じゃ 連用形-融合 だ だ`;

const items = (list) => list.split(";").map((item) => item.trim().split(" "));

function line(kind, cost, [pos, form, type, inflection, lemma, lexeme, reading, lemmaReading]) {
  const fields = [pos, form, type, inflection, lemma, "和", lexeme, reading, lemmaReading, "", "", reading];
  return ["word", CLASSES.indexOf(kind), cost, ...fields].join("\t");
}

function wordLines([tag, lemma, reading = toKatakana(lemma), lexeme = lemma, cost = 5000]) {
  const [pos, type] = tag.split(":");
  const kind = pos.startsWith("助詞") ? "particle" : "noun";
  if (!type) return [line(kind, cost, [pos, lemma, "", "", lemma, lexeme, reading, reading])];
  return conjugate(lemma, type, reading).map((each) => {
    const formKind = CLASSES.find((name) => each.inflection === `${name}-一般`) ?? "other form";
    return line(formKind, cost, [pos, each.form, type, each.inflection, lemma, lexeme, each.reading, reading]);
  });
}

/** 連体形 fits before a noun, and 終止形 at the end. */
function usualCost(following, preceding) {
  const pair = `${CLASSES[preceding]} ${CLASSES[following]}`;
  return pair === "連体形 noun" || pair === "終止形 edge" ? -1280 : 0;
}

export function smallUnidic(connectionCost = usualCost) {
  const connections = CLASSES.map((_, following) =>
    CLASSES.map((_, preceding) => connectionCost(following, preceding)),
  );
  return [
    ...connections.map((row) => ["connection", ...row].join("\t")),
    ...["名詞-数詞", "名詞-普通名詞-一般", "補助記号-一般"].map((pos) => `unknown\t1\t${pos}`),
    ...items(WORDS).flatMap(wordLines),
    ...items(AUXILIARIES).map(([type, form, inflection, lemma, lexeme]) =>
      line("auxiliary", 5000, ["助動詞", form, type, inflection, lemma, lexeme, toKatakana(form), toKatakana(lemma)]),
    ),
  ].join("\n");
}
