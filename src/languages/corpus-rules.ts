/** The rules that a recipe can apply to a corpus. Each loads when it is first needed. */
import type { CorpusRule, Lazy } from "./language.js";
import { LANGUAGES } from "./languages.js";

const RULES: Record<string, Lazy<CorpusRule>> = Object.assign(
  { varied: async () => (await import("./varied-text.js")).variedText },
  ...LANGUAGES.map(({ corpusRules }) => corpusRules),
);

export const RULE_NAMES = Object.keys(RULES);

export function loadRule(name: string): Promise<CorpusRule> {
  return RULES[name]();
}
