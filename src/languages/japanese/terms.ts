import type { TermRules } from "../../rules/term-rules.js";
import { variantFolder } from "../../script/variants.js";
import { OLD_KANJI } from "./old-kanji.js";

/** Variants that live on in names, and that the table of old forms lacks. The usual kanji is first. */
const NAME_KANJI =
  "高髙 崎﨑嵜㟢碕 吉𠮷 辺邉 浜濵 島嶋嶌 柳栁 富冨 館舘 桑桒 橋槗𣘺 淵渕渊 昇曻 土圡𡈽 鶴靏靍 野埜 杉杦 涼凉 村邨 園薗 船舩 " +
  "藪薮籔 宝寳 鉄鐡 秋穐龝 陰隂 松枩 梅楳 国圀";

const withUsualKanji = variantFolder(`${OLD_KANJI} ${NAME_KANJI}`);

/** A voicing mark that was typed as a character of its own, as in カ゛ラス. */
const LOOSE_MARK = /([うか-とは-ほウカ-トハ-ホ])(?:([゛ﾞ\u3099])|[゜ﾟ\u309a])/g;

function joinMark(written: string, kana: string, voiced?: string): string {
  const joined = (kana + (voiced ? "\u3099" : "\u309a")).normalize();
  return joined.length === 1 ? joined : written;
}

export const japaneseTerms: TermRules = {
  retype: (text) => text.replace(LOOSE_MARK, joinMark),
  fold: (word) => withUsualKanji(word).replace(/(?<=\p{sc=Han})ケ(?=\p{sc=Han})/gu, "ヶ"),
  afterNoun: "を",
  loanword: /^[ァ-ヺー]+$/,
  phonetic: /^\p{sc=Hiragana}+$/u,
};
