import type { LanguageRules } from "../../rules/model-language.js";
import { HAN_AFFIX } from "../han-affix.js";
import { hanTerms, simplified } from "../han-terms.js";

export const rules: LanguageRules = {
  table: { announcement: "曰", xpos: { symbol: ["s,記号,一般,*"] } },
  affix: HAN_AFFIX,
  inOneScript: simplified,
  terms: hanTerms("也矣焉乎哉兮"),
};
