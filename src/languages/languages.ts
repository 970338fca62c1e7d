import type { Language } from "./language.js";
import * as list from "./list.js";

export const LANGUAGES: readonly Language[] = Object.values(list);

/** Nothing for a language that has no folder. */
export function findLanguage(code: string | undefined): Language | undefined {
  return LANGUAGES.find((language) => language.code === code);
}
