import type { Document } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import { type BuiltinSettings, builtinSchema, encoderSchema, vocabularyKey } from "../../encoders/builtin-backbone.js";
import { byFrequency } from "../../encoders/label-set.js";
import { loadPart } from "../../languages/parts.js";
import { tokensOf } from "../../segment/layout.js";
import { learnUnits } from "../../tokenizer/units/learn-units.js";
import { unitCutter } from "../../tokenizer/units/units.js";
import { checked, type Recipe } from "../recipe/recipe.js";

export const BUILTIN_SCHEDULE = { epochs: 25, batch: 900, rate: 2.5e-3, tableRate: 1e-2, weightDecay: 0.05, clip: 5 };
/** Gentle enough that a few sentences do not undo what the model learned from many. */
export const TUNING_SCHEDULE = {
  epochs: 10,
  leastSteps: 60,
  batch: 500,
  rate: 5e-4,
  tableRate: 5e-3,
  weightDecay: 0,
  clip: 1,
  warmup: 0.2,
};

const LARGEST_VOCABULARY = 12_000;

/** With a `parent`, its units and tables stay and its vocabulary grows, so that their weights still fit. */
export async function learnBuiltin(
  recipe: Recipe,
  sample: Document[],
  parent: unknown,
  file?: string,
): Promise<BuiltinSettings> {
  const inherited = parent === undefined ? undefined : builtinSchema.parse(parent);
  const encoder = checked(encoderSchema, { ...inherited?.encoder, ...recipe.encoder }, file, ["encoder"]);
  const sizes = (each: typeof encoder): string => JSON.stringify([each.unitWidth, each.bigrams, each.trigrams]);
  const otherUnits = recipe.units && recipe.units.kind !== inherited?.units.kind;
  if (inherited && (otherUnits || sizes(encoder) !== sizes(inherited.encoder))) {
    const reason =
      'With "from", the units and the sizes of the tables under "encoder" are those of that model. Leave them out.';
    throw new KugiriError("bad-recipe", reason, { file });
  }
  const texts = sample.map(({ text }) => text);
  function* forms(): Generator<string> {
    for (const { sentences } of sample) for (const { form } of sentences.flatMap(tokensOf)) yield form;
  }
  const options = inherited?.units ?? recipe.units ?? { kind: "character" };
  const kind = await loadPart("units", options.kind);
  const learned = inherited?.units ?? learnUnits(options, kind, texts, forms());
  const lexicon = recipe.unidic && (await loadPart("lexicons", "unidic"));
  const units = lexicon ? { variants: await lexicon.variants(), ...learned } : learned;
  const cut = unitCutter(units, kind);
  function* keys(): Generator<string> {
    for (const text of texts) yield* cut(text).keys.map(vocabularyKey);
  }
  const vocabulary = [...new Set([...(inherited?.vocabulary ?? []), ...byFrequency(keys(), 2)])];
  return {
    kind: "builtin",
    units,
    vocabulary: vocabulary.slice(0, LARGEST_VOCABULARY),
    encoder,
    lexicon: inherited?.lexicon,
    unidic: inherited?.unidic || recipe.unidic !== undefined || undefined,
  };
}
