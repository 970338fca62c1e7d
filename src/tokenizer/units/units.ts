import { z } from "zod";
import { ainuKana } from "../../languages/ainu/kana.js";
import { thaiClusters } from "../../languages/thai/clusters.js";
import { learnThaiSyllables, thaiSyllableCutter } from "../../languages/thai/syllables.js";
import {
  learnVietnamesePairs,
  vietnamesePairCutter,
  vietnameseSyllables,
} from "../../languages/vietnamese/syllables.js";
import { memoizeKeys } from "../../memory/memoize.js";
import { HAN_CLASSES } from "../../script/han-classes.js";
import { characters } from "./characters.js";
import type { UnitCutter } from "./unit.js";

export const UNIT_KINDS = [
  "character",
  "thai-cluster",
  "thai-syllable",
  "vietnamese-syllable",
  "vietnamese-pair",
  "ainu-kana",
] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

/** What a recipe says under `units`. */
export const unitOptionsSchema = z.strictObject({
  kind: z.enum(UNIT_KINDS).default("character"),
  /** Gives the traditional, simplified and Japanese forms of a Han character one key. */
  foldHan: z.boolean().optional(),
});
export type UnitOptions = z.infer<typeof unitOptionsSchema>;

/** How a model cuts text into units. Plain data, kept in `model.json`. */
export const unitSchemeSchema = z.strictObject({
  kind: z.enum(UNIT_KINDS),
  /** Classes of characters, between spaces. Each member takes the first as its key. */
  variants: z.string().optional(),
  syllables: z.array(z.tuple([z.string(), z.number().positive()])).optional(),
  pairs: z.array(z.string()).optional(),
});
export type UnitScheme = z.infer<typeof unitSchemeSchema>;

/** Learns what the `kind` of unit needs from training text. The `words` of that text, if known, guide it. */
export function learnUnits(
  { kind, foldHan }: UnitOptions,
  texts: Iterable<string>,
  words?: Iterable<string>,
): UnitScheme {
  return {
    kind,
    ...(foldHan && { variants: HAN_CLASSES }),
    ...(kind === "thai-syllable" && { syllables: learnThaiSyllables(words ?? texts) }),
    ...(kind === "vietnamese-pair" && { pairs: learnVietnamesePairs(texts, words) }),
  };
}

const CUTTERS: Record<UnitKind, (scheme: UnitScheme) => UnitCutter> = {
  character: () => characters,
  "thai-cluster": () => thaiClusters,
  "thai-syllable": ({ syllables = [] }) => thaiSyllableCutter(syllables),
  "vietnamese-syllable": () => vietnameseSyllables,
  "vietnamese-pair": ({ pairs = [] }) => vietnamesePairCutter(pairs),
  "ainu-kana": () => ainuKana,
};

export function unitCutter(scheme: UnitScheme): UnitCutter {
  const cut = CUTTERS[scheme.kind](scheme);
  if (!scheme.variants) return cut;
  const usual = new Map<string, string>();
  for (const [first, ...others] of scheme.variants.split(" ")) for (const other of others) usual.set(other, first);
  const hasVariant = memoizeKeys((key) => Number(usual.has(key)));
  return (text) => {
    const units = cut(text);
    const { keys } = units;
    for (let index = 0; index < units.length; index++) {
      if (hasVariant(keys[index])) keys[index] = usual.get(keys[index]) as string;
    }
    return units;
  };
}
