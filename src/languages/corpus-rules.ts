/** The rules that a recipe can apply to a corpus. Each loads when it is first needed. */
import { shuffle } from "../encoders/hash.js";
import type { CorpusRule, Lazy } from "./language.js";
import * as learning from "./learning-list.js";

/** Gives each sentence other neighbours in each repeat, and so other ends to learn from. */
const shuffled: CorpusRule = async function* (documents, random) {
  const all = [];
  for await (const document of documents) all.push(document);
  yield* shuffle(all, random);
};

const RULES: Record<string, Lazy<CorpusRule>> = Object.assign(
  { varied: async () => (await import("./varied-text.js")).variedText, shuffled: async () => shuffled },
  ...Object.values(learning).map(({ corpusRules }) => corpusRules),
);

export const RULE_NAMES = Object.keys(RULES);

export function loadRule(name: string): Promise<CorpusRule> {
  return RULES[name]();
}
