import type { Learning } from "../language.js";

export const classicalChinese: Learning = {
  keywords: {
    code: "lzh",
    owns: ({ xpos = "" }) => /^[nvp],/.test(xpos),
    rules: async () => (await import("./keywords.js")).classicalChineseKeywordRules,
  },
};
