import type { Learning } from "../language.js";

export const japanese: Learning = {
  methods: {
    forms: { unidic: async () => (await import("./forms/method.js")).unidic },
    roles: { arguments: async () => (await import("./arguments/method.js")).argumentsMethod },
  },
  parts: {
    clauses: { japanese: async () => (await import("./clauses/dictionary-example.js")).findClauses },
  },
  corpusRules: {
    "ja-upgrade": async () => (await import("./training/rules.js")).upgrade,
    "ja-dictionary-tags": async () => (await import("./training/rules.js")).dictionaryTags,
    "ja-gold-heads": async () => (await import("./training/rules.js")).goldHeads,
    "ja-twin-bunsetsu": async () => (await import("./training/rules.js")).twinBunsetsu,
    "ja-long-bunsetsu": async () => (await import("./training/rules.js")).longUnitBunsetsu,
    "ja-drills": async () => (await import("./training/drills.js")).drills,
    "ja-coordinated": async () => (await import("./training/coordinated.js")).coordinated,
    "ja-accompanied": async () => (await import("./training/coordinated.js")).accompanied,
    "ja-slang": async () => (await import("./training/slang.js")).slang,
    "ja-long-units": async () => (await import("./training/rules.js")).longUnits,
    "ja-varied": async () => (await import("./training/varied-text.js")).variedText,
    "ja-topics": async () => (await import("./training/topics.js")).topics,
  },
};
