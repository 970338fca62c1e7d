import type { Keywords } from "../language.js";

export const japanese: Keywords = {
  code: "ja",
  owns: ({ form, xpos }) => (xpos ? /^(?:名詞|助詞|動詞|助動詞|形容詞)-/.test(xpos) : /\p{sc=Hiragana}/u.test(form)),
  rules: async () => (await import("./keyword-rules.js")).japaneseKeywordRules,
};
