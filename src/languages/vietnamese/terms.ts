import type { TermRules } from "../../rules/term-rules.js";
import { normalSpelling, withoutDiacritics } from "./syllables.js";

export const vietnameseTerms: TermRules = {
  // The Icelandic Ð looks the same as Đ.
  retype: (text) => text.replaceAll("\u00d0", "Đ"),
  fold: (word) => word.replace(/\p{L}+/gu, normalSpelling),
  withoutDiacritics,
  parts: {
    script: /\s|\.$/,
    functionWords: new Set("của và là thì mà những đã đang sẽ nhé ạ".split(" ")),
  },
};
