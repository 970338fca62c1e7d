import { memoizeKeys } from "../../memory/memoize.js";
import { characters } from "./characters.js";
import type { UnitScheme } from "./scheme.js";
import type { UnitCutter } from "./unit.js";

export type { UnitScheme };

/** What a recipe says under `units`. */
export interface UnitOptions {
  kind: string;
  /** Gives the traditional, simplified and Japanese forms of a Han character one key. */
  foldHan?: boolean;
}

/** One way to cut text into units. All but `character` belong to a language. */
export interface UnitKind {
  /** What it needs from training text. The `words` of that text, if known, guide it. */
  learn?(texts: Iterable<string>, words?: Iterable<string>): Partial<UnitScheme>;
  cutter(learned: Partial<UnitScheme>): UnitCutter;
  /** If a word can end inside a unit: each such character, spelled in the parts that a tokenizer's pieces are built from. */
  respellings?(): Map<string, string>;
}

export const characterUnits: UnitKind = { cutter: () => characters };

/** `kind` is the one that the scheme names. */
export function unitCutter(scheme: UnitScheme, kind: UnitKind): UnitCutter {
  const cut = kind.cutter(scheme);
  if (!scheme.variants) return cut;
  const usual: string[] = [];
  const places = new Map<string, number>();
  for (const [first, ...others] of scheme.variants.split(" ")) {
    for (const other of others) places.set(other, usual.length);
    usual.push(first);
  }
  const placeOf = memoizeKeys((key) => places.get(key) ?? -1);
  return (text) => {
    const units = cut(text);
    const { keys } = units;
    for (let index = 0; index < units.length; index++) {
      const place = placeOf(keys[index]);
      if (place >= 0) keys[index] = usual[place];
    }
    return units;
  };
}
