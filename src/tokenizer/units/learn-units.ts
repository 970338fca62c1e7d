import { HAN_CLASSES } from "../../script/han-classes.js";
import type { UnitKind, UnitOptions, UnitScheme } from "./units.js";

/** Learns what the `kind` of unit, which the options name, needs from training text. */
export function learnUnits(
  options: UnitOptions,
  kind: UnitKind,
  texts: Iterable<string>,
  words?: Iterable<string>,
): UnitScheme {
  return { kind: options.kind, ...(options.foldHan && { variants: HAN_CLASSES }), ...kind.learn?.(texts, words) };
}
