import type { LanguageRules } from "../../rules/model-language.js";

/** A small vowel or a mark of length belongs to the kana before it. */
export const rules: LanguageRules = { table: { uncut: "[ァ-ヺｦ-ﾟ][ーｰヽヾァィゥェォャュョ]{1,100}" } };
