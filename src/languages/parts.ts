/** The parts that recipes and saved settings ask for by name. */
import { excerpt, KugiriError } from "../document/errors.js";
import type { Parts } from "../rules/parts.js";
import type { Lazy, NamedParts } from "./language.js";
import { LANGUAGES } from "./languages.js";

const SHARED: NamedParts = {
  units: { character: async () => (await import("../tokenizer/units/units.js")).characterUnits },
};

const offered: (NamedParts | undefined)[] = [SHARED, ...LANGUAGES.map(({ parts }) => parts)];

/** Adds parts that the tokenizer's bundle must not hold, and that this file therefore cannot import. */
export function offerParts(parts: NamedParts | undefined): void {
  offered.push(parts);
}

function partsOf<Kind extends keyof Parts>(kind: Kind): Record<string, Lazy<Parts[Kind]>> {
  return Object.assign({}, ...offered.map((parts) => parts?.[kind]));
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
