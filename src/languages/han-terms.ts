import type { PartRules, TermRules } from "../rules/term-rules.js";
import { variantFolder } from "../script/variants.js";
import { SIMPLIFIED_HAN } from "./simplified-han.js";

export const simplified = variantFolder(SIMPLIFIED_HAN);

/** Terms in simplified characters. Each character of `functionWords` is one. */
export function hanTerms(functionWords: string, listed?: PartRules["listed"]): TermRules {
  return { fold: simplified, parts: { script: /\p{sc=Han}/u, listed, functionWords: new Set(functionWords) } };
}
