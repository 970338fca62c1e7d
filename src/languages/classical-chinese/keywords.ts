import type { Keywords } from "../language.js";

export const classicalChinese: Keywords = {
  code: "lzh",
  owns: ({ xpos = "" }) => /^[nvp],/.test(xpos),
  rules: async () => (await import("./keyword-rules.js")).classicalChineseKeywordRules,
};
