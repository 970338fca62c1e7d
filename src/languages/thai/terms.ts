import type { TermRules } from "../../rules/term-rules.js";
import { thaiClusters } from "./clusters.js";

/** Sequences of keys that look like the right one. */
const MISTYPED: [RegExp, string][] = [
  [/เเ/g, "แ"],
  // A mark typed twice, and a tone mark typed before the vowel that it stands on.
  [/([ัิ-ู็-ํ])\1+/g, "$1"],
  [/([่-๋])([ัิ-ู])/g, "$2$1"],
  // ำ as its two parts, which is also how NFKC writes it, and ำ before its tone mark.
  [/\u0e4d([่-๋]?)า/g, "$1ำ"],
  [/ำ([่-๋])/g, "$1ำ"],
  [/([ฤฦ])า/g, "$1ๅ"],
];

function retype(text: string): string {
  return MISTYPED.reduce((mended, [typed, right]) => mended.replace(typed, right), text);
}

export const thaiTerms: TermRules = {
  retype,
  fold: retype,
  parts: {
    script: /[ก-ฮ]/,
    cut: thaiClusters,
    uncertainEdges: true,
    listed: { maxUnits: 10, minLength: 2, maxCost: 14 },
    functionWords: new Set("ครับ ค่ะ คะ นะ จะ ก็ และ ซึ่ง ฯ".split(" ")),
  },
};
