import { HAN_ONLY } from "../han-profile.js";
import type { Language } from "../language.js";

export const chinese: Language = {
  code: "zh",
  label: "Chinese",
  ownName: "中文",
  tag: "zh-Hans",
  sample: "研究人员正在尝试一种新的方法。",
  profiles: [
    { minLetters: 20, shares: [...HAN_ONLY, [/[的们們这這个個吗嗎呢]/g, 0.02]] },
    { minLetters: 20, shares: [...HAN_ONLY, [/[\p{P}\d]/gu, Number.MIN_VALUE]], alike: ["lzh"] },
  ],
  rules: async () => (await import("./rules.js")).rules,
  nounRules: async () => (await import("./nouns.js")).chineseNounRules,
  entityRules: async () => (await import("./entities.js")).chineseEntityRules,
  parts: { forms: { pinyin: async () => (await import("./forms/open.js")).openDescriber } },
};
