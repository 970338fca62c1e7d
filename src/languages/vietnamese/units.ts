import type { UnitKind } from "../../tokenizer/units/units.js";
import { learnVietnamesePairs, vietnamesePairCutter, vietnameseSyllables } from "./syllables.js";

export const syllableUnits: UnitKind = { cutter: () => vietnameseSyllables };

export const pairUnits: UnitKind = {
  learn: (texts, words) => ({ pairs: learnVietnamesePairs(texts, words) }),
  cutter: ({ pairs = [] }) => vietnamesePairCutter(pairs),
};
