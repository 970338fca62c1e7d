import type { Profile } from "./language.js";

/** Text in Han characters, with no kana. */
export const HAN_ONLY: Profile["shares"] = [
  [/\p{Script=Han}/gu, 0.7],
  [/[\p{Script=Hiragana}\p{Script=Katakana}]/gu, 0, 0],
];
