import type { UnitKind } from "../../tokenizer/units/units.js";
import { thaiClusters } from "./clusters.js";
import { learnThaiSyllables, thaiSyllableCutter } from "./syllables.js";

export const clusterUnits: UnitKind = { cutter: () => thaiClusters };

export const syllableUnits: UnitKind = {
  learn: (texts, words) => ({ syllables: learnThaiSyllables(words ?? texts) }),
  cutter: ({ syllables = [] }) => thaiSyllableCutter(syllables),
};
