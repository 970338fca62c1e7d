/** The rules that a recipe can apply to a corpus. Each loads when it is first needed. */
import type { CorpusRule, Lazy } from "./language.js";
import * as learning from "./learning-list.js";

const RULES: Record<string, Lazy<CorpusRule>> = Object.assign(
  { varied: async () => (await import("./varied-text.js")).variedText },
  ...Object.values(learning).map(({ corpusRules }) => corpusRules),
);

export const RULE_NAMES = Object.keys(RULES);

export function loadRule(name: string): Promise<CorpusRule> {
  return RULES[name]();
}
