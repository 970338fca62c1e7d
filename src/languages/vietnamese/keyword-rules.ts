import type { KeywordRules } from "../../rules/noun-rules.js";
import { COMMON_NOUNS } from "./common-nouns.js";
import { isNominal } from "./nouns.js";

export const vietnameseKeywordRules: KeywordRules = {
  isKeyword: (words, index) => isNominal(words[index]) && !/^clf|tmod$/.test(words[index].deprel ?? ""),
  commonNouns: COMMON_NOUNS,
};
