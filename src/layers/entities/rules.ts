/** Joins the network's entities with those that rules find. */
import type { Entity, Span } from "../../document/document.js";
import type { EntityRules } from "../../rules/entity-rules.js";
import type { ModelLanguage } from "../../rules/model-language.js";
import { wholeSpans } from "../../segment/shapes/whole-spans.js";
import type { Units } from "../../tokenizer/units/unit.js";
import { contactEntities } from "./contacts.js";
import { figureEntities } from "./figures.js";
import { withoutGuesses } from "./guesses.js";
import { overlaid, withMatches } from "./merge.js";

const NO_CUES: EntityRules["figures"] = { date: {}, share: {}, other: {} };

export interface ModelRules {
  /** `found` are the network's entities, and `units` what it read. */
  apply(found: Entity[], text: string, words: Span[], units: Units): Entity[];
  value: EntityRules["value"];
}

/**
 * `code` is the language that the component's own settings name. Without one, the rules are those of the model's
 * `language`, and they find dates and amounts only of its own `labels`.
 */
export async function modelRules(
  language: ModelLanguage,
  code: string | undefined,
  labels: string[],
): Promise<ModelRules> {
  const { own: rules, contacts: countries } = await language.entityRules(code);
  const gives = (label: string): boolean => Boolean(code) || labels.includes(label);
  return {
    value: rules?.value,
    apply(found, text, words, units) {
      const spans = wholeSpans(text);
      const byPrecedence = [
        rules?.relativeDates?.(text, words) ?? [],
        rules?.matches(text) ?? [],
        figureEntities(text, rules?.figures ?? NO_CUES),
      ];
      const matches = byPrecedence
        .map((each) => onEdges(each, units))
        .reduce(overlaid)
        .filter(({ label }) => gives(label));
      const trusted = withoutGuesses(found, text, spans);
      return overlaid(contactEntities(text, spans, countries), withMatches(trusted, matches));
    },
  };
}

/** Leaves out a match that is part of one unit, such as a date in a URL. */
function onEdges(matches: Entity[], { length, starts, ends }: Units): Entity[] {
  let unit = 0;
  return matches.filter(({ start, end }) => {
    while (unit < length && starts[unit] < start) unit++;
    if (unit === length || starts[unit] !== start) return false;
    while (unit + 1 < length && ends[unit] < end) unit++;
    return ends[unit] === end;
  });
}
