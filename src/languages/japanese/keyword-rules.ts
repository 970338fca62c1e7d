import type { Word } from "../../document/document.js";
import type { KeywordRules } from "../../rules/noun-rules.js";
import { isNoun } from "../../segment/term-spelling.js";
import { COMMON_NOUNS } from "./common-nouns.js";
import { amountStart, isAdverbial, PLURAL } from "./nouns.js";

/** Formal nouns, which do the work of particles and pronouns, by their normal forms. */
const FORMAL =
  /^(?:事|物|者|所|為|方|方々|訳|筈|積もり|様|風|点|他|皆|皆さん|皆様|通り|際|内|上|度|感じ|気|辺り|侭|御願い|願い|無し|共|本当|元)$/;
const QUANTIFIER = /^(?:各|同|当|本|当該|約)$/;
/** After a noun, these only say when, where or how much of it. */
const LOCATIVE = /^(?:[後前時内中上共毎]|全員|全体|全て|自体|以[外上下前後降内来]|向け|付近|近く|通り|其々|ごと)$/;
const POLITE = /^(?:御|様|さん|ちゃん|君|氏|殿)$/;

const normOf = ({ norm, form }: Word): string => norm ?? form;
const isPrefix = ({ xpos }: Word): boolean => xpos === "接頭辞";
const isSuffix = ({ xpos = "" }: Word): boolean => xpos.startsWith("接尾辞");

/** Whether the word counts, as 円 does in 300円 and 間 in 3日間. */
function isInAmount(words: readonly Word[], index: number): boolean {
  // A long unit holds the number and its counter.
  if (/^[\d０-９][\d０-９,.万億]*\P{sc=Latin}$/u.test(words[index].form)) return true;
  const first = Math.max(0, index - 3);
  return words[index].upos !== "PROPN" && amountStart(words, { first, last: index }) <= index;
}

export const japaneseKeywordRules: KeywordRules = {
  isKeyword(words, index) {
    const word = words[index];
    // The noun of 改善する is tagged as a verb, and is the same keyword as 改善.
    const isVerbalNoun = word.upos === "VERB" && word.xpos?.startsWith("名詞") === true;
    if (!(isNoun(word) || isVerbalNoun) || word.deprel === "fixed") return false;
    if (isPrefix(word) || isSuffix(word) || isAdverbial(word) || FORMAL.test(normOf(word))) return false;
    return !isInAmount(words, index);
  },
  isPadding: (word, edge) =>
    edge === "first"
      ? isPrefix(word) && QUANTIFIER.test(word.form)
      : PLURAL.test(word.form) || LOCATIVE.test(normOf(word)),
  isPolite: (word) => (isPrefix(word) || isSuffix(word)) && POLITE.test(normOf(word)),
  commonNouns: COMMON_NOUNS,
};
