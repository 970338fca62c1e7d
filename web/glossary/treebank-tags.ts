/** The tags of the Ainu and Vietnamese treebanks. Ainu shares its others with UniDic. */
import type { Meaning, Meanings } from "./meaning.js";

export const AINU: Meanings = {
  自動詞: ["intransitive verb", "目的語を取らない動詞"],
  他動詞: ["transitive verb", "目的語を取る動詞"],
  完全動詞: ["verb that takes no subject or object", "主語も目的語も取らない動詞"],
  デアル動詞: ["copula: “to be”", "「〜である」を表す動詞"],
  人称接辞: ["affix of person", "主語や目的語の人称を示す接辞"],
  位置名詞: ["noun of position, such as “inside”", "位置関係を表す名詞"],
  形式名詞: ["formal noun, which needs a modifier", "修飾を受けて使われる名詞"],
  後置副詞: ["adverb that follows a noun", "名詞の後に置かれる副詞"],
  間投詞: ["interjection", "感嘆や応答を表す語"],
};

export const VIETNAMESE: Meanings = {
  N: ["noun", "名詞"],
  NNP: ["proper noun: a name", "固有名詞"],
  Nb: ["borrowed noun", "外来語の名詞"],
  Nc: ["classifier", "類別詞"],
  Nu: ["unit of measure", "単位を表す名詞"],
  Ny: ["abbreviated noun", "略語の名詞"],
  V: ["verb", "動詞"],
  Adj: ["adjective", "形容詞"],
  Adv: ["adverb", "副詞"],
  AUX: ["auxiliary", "助動詞"],
  Aux: ["auxiliary", "助動詞"],
  Pre: ["preposition", "前置詞"],
  Pro: ["pronoun", "代名詞"],
  Num: ["numeral", "数詞"],
  Det: ["determiner", "限定詞"],
  CC: ["coordinating conjunction", "等位接続詞"],
  SC: ["subordinating conjunction", "従属接続詞"],
  Prt: ["particle", "小辞"],
  I: ["interjection", "感動詞"],
  Z: ["bound element of a word", "単独では使われない造語成分"],
  SYM: ["symbol", "記号"],
  X: ["idiom, or a word of no class", "慣用句や、分類できない語"],
};

/** Many treebanks tag a mark with itself. */
export function markTag(tag: string): Meaning | undefined {
  return /^[\p{P}\p{S}]+$/u.test(tag) ? ["punctuation", "句読点・括弧"] : undefined;
}
