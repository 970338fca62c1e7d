import { excerpt, KugiriError } from "../document/errors.js";
import type { EntityRules } from "../rules/entity-rules.js";
import type { LanguageRules, ModelLanguage } from "../rules/model-language.js";
import type { Language } from "./language.js";
import { findLanguage, LANGUAGES } from "./languages.js";
import { loadPart } from "./parts.js";

/**
 * Loads the rules of the language that a manifest names. A folder that names none was saved under the tables of every
 * language, so it gets them all. Its `name` then says whose rules for polarity, terms and dates it had, if any.
 */
export async function openLanguage({ language, name }: { language?: string; name?: string }): Promise<ModelLanguage> {
  const own = findLanguage(language ?? name);
  const acting = LANGUAGES.filter((each) => each === own || language === undefined);

  async function rulesOf(each: Language): Promise<LanguageRules> {
    const rules = await each.rules?.();
    return each === own
      ? { ...rules }
      : { ...rules, clauseMark: undefined, markPolarity: undefined, inOneScript: undefined, terms: undefined };
  }

  return {
    rules: await Promise.all(acting.map(rulesOf)),
    async entityRules(code) {
      const named = code === undefined ? undefined : withEntityRules(code);
      const all = await Promise.all((named ? [named] : acting).map((each) => each.entityRules?.()));
      const contacts = all.flatMap((rules): EntityRules["contacts"][] => (rules ? [rules.contacts] : []));
      return { own: await (named ?? own)?.entityRules?.(), contacts };
    },
    nounRules: async () => own?.nounRules?.(),
    part: loadPart,
  };
}

function withEntityRules(code: string): Language {
  const language = findLanguage(code);
  if (language?.entityRules) return language;
  const known = LANGUAGES.flatMap((each) => (each.entityRules ? each.code : [])).join(", ");
  throw new KugiriError("invalid-option", `The language ${excerpt(code)} has no entity rules. Choose from: ${known}.`);
}
