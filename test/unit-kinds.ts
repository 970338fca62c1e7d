import { loadPart, partNames } from "../src/languages/parts.js";
import { learnUnits } from "../src/tokenizer/units/learn-units.js";
import type { UnitCutter } from "../src/tokenizer/units/unit.js";
import { type UnitKind, type UnitOptions, unitCutter } from "../src/tokenizer/units/units.js";

/** Every kind of unit, by name. */
export const KINDS: Record<string, UnitKind> = {};
for (const name of partNames("units")) KINDS[name] = await loadPart("units", name);

export function learnedCutter(options: UnitOptions, texts: string[] = [], words?: string[]): UnitCutter {
  return unitCutter(learnUnits(options, KINDS[options.kind], texts, words), KINDS[options.kind]);
}
