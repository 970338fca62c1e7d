import type { Learning } from "../language.js";

export const thai: Learning = {
  keywords: {
    code: "th",
    owns: ({ form }) => /\p{sc=Thai}/u.test(form),
    rules: async () => (await import("./keywords.js")).thaiKeywordRules,
  },
};
