import type { UnitKind } from "../../tokenizer/units/units.js";
import { ainuKana } from "./kana.js";

export const kanaUnits: UnitKind = {
  cutter: () => ainuKana,
  /** Consonant then vowel, so that a token can end between the two. */
  respellings() {
    const kana = Array.from({ length: 0x3200 - 0x30a1 }, (_, offset) => String.fromCharCode(0x30a1 + offset));
    const pairs = kana.filter((one) => /[ァ-ヺㇰ-ㇿ]/.test(one)).map((one) => [one, ainuKana(one).keys[0]] as const);
    return new Map(pairs.filter(([one, key]) => one !== key));
  },
};
