import type { Language } from "../language.js";

export const vietnamese: Language = {
  code: "vi",
  label: "Vietnamese",
  ownName: "Tiếng Việt",
  tag: "vi",
  sample: "Các nhà nghiên cứu đang thử một phương pháp mới.",
  profiles: [{ minLetters: 20, shares: [[/[đơưẠ-ỹ]/gi, 0.08]] }],
  rules: async () => (await import("./rules.js")).rules,
  nounRules: async () => (await import("./nouns.js")).vietnameseNounRules,
  parts: {
    units: {
      "vietnamese-syllable": async () => (await import("./units.js")).syllableUnits,
      "vietnamese-pair": async () => (await import("./units.js")).pairUnits,
    },
  },
};
