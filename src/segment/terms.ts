import type { Word } from "../document/document.js";

/** Particles and auxiliaries, as Universal Dependencies tags them. */
const FUNCTION_TAGS = new Set(["ADP", "AUX", "PART", "SCONJ"]);
/** The Chinese treebanks also tag affixes, such as the 家 of 科学家, as particles. All but these bear meaning. */
const CHINESE_AFFIX = /^(?![的地得之所了等吗嗎呢吧啊呀嘛啦哦也矣焉乎哉耳兮與与邪耶歟夫蓋已爾]+$)\p{sc=Han}+$/u;
const LETTER_OR_DIGIT = /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}\p{N}]/u;
/** Among symbols, a URL, C++ or a lone letter is worth finding, and a face such as (^o^) is not. */
const WORDLIKE_SYMBOL = /^[@#]?[\p{L}\p{N}]+[+#]*$|[\p{L}\p{N}]{2}/u;

/**
 * The strings to index or to query for some words: their normal forms, or else lemmas or forms, without particles,
 * auxiliaries and marks. Width and case are folded, so ｱﾌﾟﾘ and アプリ, or ＰＤＦ and pdf, give one term.
 */
export function termsOf(words: readonly Word[]): string[] {
  return words.filter(isContent).map(({ norm, lemma, form }) => folded(norm || lemma || form));
}

function isContent({ form, upos = "" }: Word): boolean {
  if (FUNCTION_TAGS.has(upos) && !(upos === "PART" && CHINESE_AFFIX.test(form))) return false;
  const text = form.normalize("NFKC");
  return LETTER_OR_DIGIT.test(text) && (upos === "SYM" || upos === "PUNCT" ? WORDLIKE_SYMBOL.test(text) : true);
}

function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
}
