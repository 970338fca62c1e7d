import type { KeywordRules } from "../../rules/noun-rules.js";
import { isNominal } from "./nouns.js";

export const ainuKeywordRules: KeywordRules = { isKeyword: (words, index) => isNominal(words[index]) };
