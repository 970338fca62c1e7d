import type { Learning } from "../language.js";

export const vietnamese: Learning = {
  corpusRules: {
    "vi-chat": async () => (await import("./typed-text.js")).chatText,
    "vi-no-diacritics": async () => (await import("./typed-text.js")).textWithoutDiacritics,
  },
};
