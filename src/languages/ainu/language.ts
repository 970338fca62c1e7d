import type { Language } from "../language.js";

export const ainu: Language = {
  code: "ain",
  label: "Ainu",
  ownName: "aynu itak",
  tag: "ain",
  sample: "kotan or ta kamuy ek ruwe ne.",
  profiles: [{ minLetters: 8, shares: [[/[ㇰ-ㇿ]/g, 0.04]] }],
  rules: async () => (await import("./rules.js")).rules,
  nounRules: async () => (await import("./nouns.js")).ainuNounRules,
  parts: { units: { "ainu-kana": async () => (await import("./units.js")).kanaUnits } },
};
