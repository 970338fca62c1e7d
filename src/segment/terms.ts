import type { Word } from "../document/document.js";
import type { ModelLanguage } from "../rules/model-language.js";

/** Particles and auxiliaries, as Universal Dependencies tags them. */
const FUNCTION_TAGS = new Set(["ADP", "AUX", "PART", "SCONJ"]);
const LETTER_OR_DIGIT = /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}\p{N}]/u;
/** Among symbols, a URL, C++ or a lone letter is worth finding, and a face such as (^o^) is not. */
const WORDLIKE_SYMBOL = /^[@#]?[\p{L}\p{N}]+[+#]*$|[\p{L}\p{N}]{2}/u;

/**
 * The strings to index or to query for some words: their normal forms, or else lemmas or forms, without particles,
 * auxiliaries and marks. Width and case are folded, so ｱﾌﾟﾘ and アプリ, or ＰＤＦ and pdf, give one term.
 */
export function termsOf(words: readonly Word[], language: ModelLanguage): string[] {
  return words
    .filter((word) => isContent(word, language))
    .map(({ norm, lemma, form }) => folded(norm || lemma || form));
}

function isContent({ form, upos = "" }: Word, { rules }: ModelLanguage): boolean {
  if (FUNCTION_TAGS.has(upos) && !(upos === "PART" && rules.some(({ affix }) => affix?.test(form)))) return false;
  const text = form.normalize("NFKC");
  return LETTER_OR_DIGIT.test(text) && (upos === "SYM" || upos === "PUNCT" ? WORDLIKE_SYMBOL.test(text) : true);
}

function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
}
