import type { Keywords } from "../language.js";

export const ainu: Keywords = {
  code: "ain",
  owns: ({ xpos = "" }) => /^(?:[自他]動詞|人称接辞|(?:位置|形式)?名詞)$/.test(xpos),
  rules: async () => (await import("./keyword-rules.js")).ainuKeywordRules,
};
