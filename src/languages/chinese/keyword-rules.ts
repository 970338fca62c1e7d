import type { KeywordRules } from "../../rules/noun-rules.js";
import { isNoun } from "../../segment/term-spelling.js";
import { simplified } from "../han-terms.js";
import { COMMON_NOUNS } from "./common-nouns.js";
import { CLASSIFIER, isAdverbial } from "./nouns.js";

export const chineseKeywordRules: KeywordRules = {
  isKeyword(words, index) {
    const word = words[index];
    const { form, upos, deprel } = word;
    // The treebank gives no part of speech to a word in Latin letters.
    if (upos === "X") return /\p{sc=Latin}/u.test(form);
    if (!isNoun(word) || isAdverbial(word) || deprel === "clf" || deprel === "nmod:tmod") return false;
    const counts = form.length === 1 && /^(?:NUM|DET)$/.test(words[index - 1]?.upos ?? "");
    return !CLASSIFIER.test(simplified(form)) && !/^[年月日等]$/.test(form) && (upos === "PROPN" || !counts);
  },
  isPadding: ({ form }, edge) => (edge === "first" ? /^[各该該本此]$/ : /^[们們]$/).test(form),
  commonNouns: COMMON_NOUNS,
};
