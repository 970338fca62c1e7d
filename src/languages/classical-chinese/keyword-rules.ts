import type { KeywordRules } from "../../rules/noun-rules.js";
import { isNoun } from "../../segment/term-spelling.js";
import { COMMON_NOUNS } from "./common-nouns.js";

export const classicalChineseKeywordRules: KeywordRules = {
  isKeyword: (words, index) => isNoun(words[index]) && !/^(?:clf|case|obl:tmod)$/.test(words[index].deprel ?? ""),
  commonNouns: COMMON_NOUNS,
};
