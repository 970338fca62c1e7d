/** Joins the network's entities with those that rules find. */
import type { Entity, Span } from "../../document/document.js";
import { chineseEntityRules } from "../../languages/chinese/entities.js";
import { japaneseEntityRules } from "../../languages/japanese/entities/rules.js";
import { thaiEntityRules } from "../../languages/thai/entities.js";
import { wholeSpans } from "../../segment/shapes/whole-spans.js";
import type { Units } from "../../tokenizer/units/unit.js";
import { contactEntities } from "./contacts.js";
import { figureEntities } from "./figures.js";
import { withoutGuesses } from "./guesses.js";
import { overlaid, withShapes } from "./merge.js";
import type { EntityRules } from "./patterns.js";

export const LANGUAGES = ["ja", "zh", "th"] as const;
export type Language = (typeof LANGUAGES)[number];

const RULES: Record<Language, EntityRules> = { ja: japaneseEntityRules, zh: chineseEntityRules, th: thaiEntityRules };

export interface ModelRules {
  /** `found` are the network's entities, and `units` what it read. */
  apply(found: Entity[], text: string, words: Span[], units: Units): Entity[];
  value: EntityRules["value"];
}

/**
 * A model that names no language finds the contacts of every country, and dates and amounts only of its own `labels`.
 * The ready Thai model is one, so these get the Thai rules, which match only beside Thai words.
 */
export function modelRules(language: Language | undefined, labels: string[]): ModelRules {
  const rules = RULES[language ?? "th"];
  const countries = (language ? [rules] : Object.values(RULES)).map(({ contacts }) => contacts);
  const gives = (label: string): boolean => Boolean(language) || labels.includes(label);
  return {
    value: rules.value,
    apply(found, text, words, units) {
      const spans = wholeSpans(text);
      const byPrecedence = [
        rules.relativeDates?.(text, words) ?? [],
        rules.shapes(text),
        figureEntities(text, rules.figures),
      ];
      const shapes = byPrecedence
        .map((each) => onEdges(each, units))
        .reduce(overlaid)
        .filter(({ label }) => gives(label));
      const trusted = withoutGuesses(found, text, spans);
      return overlaid(contactEntities(text, spans, countries), withShapes(trusted, shapes));
    },
  };
}

/** Leaves out a shape that is part of one unit, such as a date in a URL. */
function onEdges(shapes: Entity[], { length, starts, ends }: Units): Entity[] {
  let unit = 0;
  return shapes.filter(({ start, end }) => {
    while (unit < length && starts[unit] < start) unit++;
    if (unit === length || starts[unit] !== start) return false;
    while (unit + 1 < length && ends[unit] < end) unit++;
    return ends[unit] === end;
  });
}
