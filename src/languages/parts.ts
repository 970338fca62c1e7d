/** The parts that recipes and saved settings ask for by name. */
import { excerpt, KugiriError } from "../document/errors.js";
import type { Parts } from "../rules/parts.js";
import type { Lazy, NamedParts } from "./language.js";
import { LANGUAGES } from "./languages.js";

const SHARED: NamedParts = {
  units: { character: async () => (await import("../tokenizer/units/units.js")).characterUnits },
};

function partsOf<Kind extends keyof Parts>(kind: Kind): Record<string, Lazy<Parts[Kind]>> {
  return Object.assign({}, SHARED[kind], ...LANGUAGES.map(({ parts }) => parts?.[kind]));
}

export function partNames(kind: keyof Parts): string[] {
  return Object.keys(partsOf(kind));
}

export async function loadPart<Kind extends keyof Parts>(kind: Kind, name: string): Promise<Parts[Kind]> {
  const parts = partsOf(kind);
  if (Object.hasOwn(parts, name)) return parts[name]();
  const known = Object.keys(parts).join(", ");
  throw new KugiriError("invalid-option", `No language has the ${kind} ${excerpt(name)}. Choose from: ${known}.`);
}
