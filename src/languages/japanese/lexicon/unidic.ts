import type { LexiconKind } from "../../../rules/parts.js";
import { lexiconFeatures } from "./features.js";
import { openLexicon } from "./lexicon.js";
import { stemTable } from "./stems.js";

export const unidic: LexiconKind = {
  features: (packed) => lexiconFeatures(openLexicon(packed)),
  words: (packed) => stemTable(openLexicon(packed)),
  pack: async (entries) => (await import("./pack.js")).packLexicon(entries),
  // UniDic lists few words in their old kanji.
  variants: async () => (await import("../old-kanji.js")).OLD_KANJI,
};
