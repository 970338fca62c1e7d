import type { Keywords } from "../language.js";

export const chinese: Keywords = {
  code: "zh",
  owns: ({ form, xpos = "" }) => /\p{sc=Han}/u.test(form) && /^[A-Za-z]*$/.test(xpos),
  rules: async () => (await import("./keyword-rules.js")).chineseKeywordRules,
};
