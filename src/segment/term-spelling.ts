import type { Word } from "../document/document.js";
import { memoize } from "../memory/memoize.js";
import type { TermRules } from "../rules/term-rules.js";

/** Letters, figures, and the signs that stand for a unit. */
const SPELLING = /[\p{Lu}\p{Ll}\p{Lt}\p{Lo}\p{N}]|^[%‰\p{Sc}]$/u;
/** Among symbols, a URL, C++ or a lone letter is worth finding, and a face such as (^o^) is not. */
const WORDLIKE_SYMBOL = /^[@#]?[\p{L}\p{N}]+[+#]*$|[\p{L}\p{N}]{2}|^[%‰\p{Sc}]$/u;

const hasSpelling = memoize((form) => SPELLING.test(form.normalize("NFKC")));

/** Whether a word is more than marks or a face. */
export function isSpelled({ form, upos }: Pick<Word, "form" | "upos">): boolean {
  if (!hasSpelling(form)) return false;
  return upos === "SYM" || upos === "PUNCT" ? WORDLIKE_SYMBOL.test(form.normalize("NFKC")) : true;
}

export const isNoun = ({ upos }: Word): boolean => upos === "NOUN" || upos === "PROPN";

/** Folds width, case, invisible characters and the language's variants, so ｱﾌﾟﾘ and アプリ, or ＰＤＦ and pdf, are one term. */
export function termFolder({ fold = (word) => word }: TermRules): (word: string) => string {
  return memoize((word) => {
    const visible = word.replace(/\p{Default_Ignorable_Code_Point}/gu, "") || word;
    return fold(visible.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim());
  });
}

/** A text's terms. */
export interface Terms {
  /** In the order of the text, with no overlaps. */
  main: string[];
  /** Those of other ways to read the same letters. */
  more: string[];
}
