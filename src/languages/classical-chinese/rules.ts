import type { LanguageRules } from "../../rules/model-language.js";
import { HAN_AFFIX } from "../han-affix.js";
import { hanTerms, simplified } from "../han-terms.js";

export const rules: LanguageRules = {
  table: { announcement: "曰", xpos: { symbol: ["s,記号,一般,*"] } },
  // The items around 、 share their phrase with the words beside them, and so may a quotation or a title.
  clauseMark: /[，,；;：:。｡．.！!？?]/,
  affix: HAN_AFFIX,
  inOneScript: simplified,
  terms: hanTerms("也矣焉乎哉兮"),
};
