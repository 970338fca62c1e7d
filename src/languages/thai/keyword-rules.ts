import type { KeywordRules } from "../../rules/noun-rules.js";
import { isNoun } from "../../segment/term-spelling.js";
import { COMMON_NOUNS } from "./common-nouns.js";
import { isAdverbial, NOMINALISER } from "./nouns.js";

export const thaiKeywordRules: KeywordRules = {
  isKeyword(words, index) {
    const word = words[index];
    if (!isNoun(word) || isAdverbial(word) || NOMINALISER.test(word.form)) return false;
    // A noun after a number is its classifier or its unit.
    return word.upos === "PROPN" || !(word.deprel === "clf" || words[index - 1]?.upos === "NUM");
  },
  commonNouns: COMMON_NOUNS,
};
