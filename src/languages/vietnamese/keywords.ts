import type { Keywords } from "../language.js";

export const vietnamese: Keywords = {
  code: "vi",
  owns: ({ form }) => /[ăđơưẠ-ỹ]/i.test(form.normalize()),
  rules: async () => (await import("./keyword-rules.js")).vietnameseKeywordRules,
};
