import type { Language as Declared } from "../src/languages/language.js";
import { LANGUAGES as DECLARED } from "../src/languages/languages.js";

type Language = Pick<Declared, "label" | "ownName" | "tag" | "sample">;

/** By the name of each ready model. */
const LANGUAGES = new Map<string, Language>();
for (const { code, label, ownName, tag, sample, otherModels } of DECLARED) {
  for (const [model, names] of Object.entries({ [code]: { label, ownName }, ...otherModels })) {
    LANGUAGES.set(model, { ...names, tag, sample });
  }
}

/** A model of the user's own goes by its name. */
export function languageOf(model: string): Language {
  return LANGUAGES.get(model) ?? { label: model, tag: "", sample: "" };
}

export function isLanguageTag(value: unknown): value is string {
  return [...LANGUAGES.values()].some(({ tag }) => tag === value);
}

/** By the alphabet, with a user's own models after the ready ones. */
export function byLanguage(one: string, other: string): number {
  const readyFirst = Number(LANGUAGES.has(other)) - Number(LANGUAGES.has(one));
  return readyFirst || languageOf(one).label.localeCompare(languageOf(other).label, "en");
}
