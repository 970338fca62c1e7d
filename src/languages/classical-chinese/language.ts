import { HAN_ONLY } from "../han-profile.js";
import type { Language } from "../language.js";

export const classicalChinese: Language = {
  code: "lzh",
  label: "Classical Chinese",
  ownName: "文言文",
  tag: "zh-Hant",
  sample: "學而不思則罔，思而不學則殆。",
  profiles: [
    { minLetters: 20, shares: [...HAN_ONLY, [/[之曰者矣乎哉焉吾其而也不]/g, 0.1], [/[了在是]/g, 0, 0.02]] },
    { minLetters: 20, shares: [...HAN_ONLY, [/[\p{P}\d]/gu, 0, 0]], alike: ["zh"] },
  ],
  rules: async () => (await import("./rules.js")).rules,
};
