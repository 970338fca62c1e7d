/** The fields of a word or a predicate, as the table and the explanations name them. */
import type { Meanings } from "./meaning.js";

export const FIELDS: Meanings = {
  id: ["the word's place in the sentence", "文の中での語の番号"],
  form: ["the word as written", "表層形：書かれたままの形"],
  lemma: ["dictionary form, spelled as in the text", "辞書形：本文の表記による基本形"],
  norm: ["normal form: one spelling for all variants", "正規化形：表記の揺れをまとめた形"],
  reading: ["reading, in katakana or pinyin", "読み"],
  inflection: ["conjugated form", "活用形"],
  upos: ["part of speech, the same for all languages", "言語共通の品詞"],
  xpos: ["part of speech, in the language's own scheme", "言語ごとの詳しい品詞"],
  feats: ["grammatical features", "文法的な特徴"],
  head: ["the id of the word that it depends on, or 0 for the root", "係り先の語の番号。0は文の中心"],
  deprel: ["its relation to that word", "係り先との関係"],
  confidence: ["how sure the model is, from 0 to 1", "モデルの確信度（0〜1）"],
  value: ["the date or amount in a standard form", "日付や数量を標準の形にしたもの"],
  frame: ["the predicate's sense, or frame", "述語の語義（フレーム）"],
  name: ["the role, as this sense of the predicate names it", "この語義での役割の名前"],
  negated: ["the sentence says that this is not so", "否定されている"],
  underNegation: ["the sentence quotes this only to deny it", "否定された発言や考えの内容である"],
};
