import type { Span } from "../../document/document.js";
import { memoize } from "../../memory/memoize.js";
import type { LanguageRules } from "../../rules/model-language.js";
import type { RuleTable } from "../../rules/rule-table.js";
import { vietnameseTerms } from "./terms.js";

const TITLES =
  "TP|Tp|tp|TX|TT|GS|PGS|TS|TSKH|ThS|Ths|THS|BS|Bs|KS|KTS|LS|DS|CN|NXB|Nxb|NSND|NSƯT|CKI|CKII|ĐH|Cty|Th|Ng|Tr|tr";
const HEADINGS = "Điều|Bước|Chương|Mục|Câu|Bài|Phần|Hình|Bảng";
/** What follows the first vowel of a syllable that has no marks. */
const RHYME = "[aeiouy]{0,2}(?:ng|[cn]h|[cmnpt])?";
const SYLLABLE = new RegExp(`^(?:ngh?|[cgknpt]h|tr|qu|gi|[bcdđghklmnprstvx])?[aeiouy]${RHYME}$`);
/** A capital is an initial before a word that cannot be Vietnamese, as in ông A. Lincoln. */
const INITIAL = `[A-Z](?=\\. ?(?!(?:[AEIOUY]|[B-DGHK-NP-TVX](?:g?h|[gr])?[aeiouy])${RHYME}\\b)[A-Z][a-z]+(?![\\p{L}\\p{M}]))`;

const table: RuleTable = {
  abbreviation: `(?<![A-Za-zÀ-ỹ])(?:${TITLES}|Đ|${INITIAL}|v\\.v(?!\\. \\p{Lu})|(?<=^|\\n|[.:!?] )(?:${HEADINGS}) (?:\\d{1,3}|[IVX]{1,5})) ?`,
};

const kindOf = memoize((written) => {
  const letters = written.normalize("NFD").replace(/\p{M}/gu, "");
  if (!SYLLABLE.test(letters.toLowerCase())) return /^(?=.*[A-Z])[A-Za-z]{2,}$/.test(written) ? "foreign" : "other";
  return /^[A-Z][a-z]*$/.test(written) ? "other" : "native";
});

const isCapital = (code: number): boolean => code >= 0x41 && code <= 0x5a;

/** The capital may come second, as in iPhone. */
function startsWithCapital(text: string, { start }: Span): boolean {
  return isCapital(text.charCodeAt(start)) || isCapital(text.charCodeAt(start + 1));
}

/**
 * Whether one of two neighbours is a foreign name and the other plainly a Vietnamese syllable, as in Honda màu. No word
 * holds both. A capitalised syllable with no marks may be foreign too, as in Tim Cook.
 */
export function partsForeignName(text: string, left: Span, right: Span): boolean {
  if (!startsWithCapital(text, left) && !startsWithCapital(text, right)) return false;
  const before = kindOf(text.slice(left.start, left.end));
  const after = kindOf(text.slice(right.start, right.end));
  return before !== after && before !== "other" && after !== "other";
}

export const rules: LanguageRules = { table, partsWords: partsForeignName, terms: vietnameseTerms };
