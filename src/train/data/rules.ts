/** The rules that a recipe can apply to a corpus. Each loads when it is first needed. */
import type { Document } from "../../document/document.js";

/** Rewrites the documents of all of a corpus's files, in order. `random` is seeded, and differs in each repeat. */
export type Rule = (documents: AsyncIterable<Document>, random: () => number) => AsyncIterable<Document>;

const japanese = (): Promise<typeof import("../../languages/japanese/training/rules.js")> =>
  import("../../languages/japanese/training/rules.js");
const ainu = (): Promise<typeof import("../../languages/ainu/respell.js")> => import("../../languages/ainu/respell.js");

const RULES = {
  varied: async () => (await import("../../languages/varied-text.js")).variedText,
  "ja-upgrade": async () => (await japanese()).upgrade,
  "ja-dictionary-tags": async () => (await japanese()).dictionaryTags,
  "ja-gold-heads": async () => (await japanese()).goldHeads,
  "ja-twin-bunsetsu": async () => (await japanese()).twinBunsetsu,
  "ja-long-bunsetsu": async () => (await japanese()).longUnitBunsetsu,
  "ja-drills": async () => (await import("../../languages/japanese/training/drills.js")).drills,
  "ja-varied": async () => (await import("../../languages/japanese/training/varied-text.js")).variedText,
  "ja-topics": async () => (await import("../../languages/japanese/training/topics.js")).topics,
  "ain-train": async () => (await ainu()).respelledTrain,
  "ain-dev": async () => (await ainu()).respelledDev,
  "ain-drills": async () => (await ainu()).respelledDrills,
} satisfies Record<string, () => Promise<Rule>>;

export type RuleName = keyof typeof RULES;
export const RULE_NAMES = Object.keys(RULES) as RuleName[];

export function loadRule(name: RuleName): Promise<Rule> {
  return RULES[name]();
}
