import type { Learning } from "../language.js";

export const chinese: Learning = {
  keywords: {
    code: "zh",
    owns: ({ form, xpos = "" }) => /\p{sc=Han}/u.test(form) && /^[A-Za-z]*$/.test(xpos),
    rules: async () => (await import("./keywords.js")).chineseKeywordRules,
  },
};
