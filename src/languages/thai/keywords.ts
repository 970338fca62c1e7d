import type { Keywords } from "../language.js";

export const thai: Keywords = {
  code: "th",
  owns: ({ form }) => /\p{sc=Thai}/u.test(form),
  rules: async () => (await import("./keyword-rules.js")).thaiKeywordRules,
};
