/** The recipe key `freeze`: which methods allow it, and the backbone that it makes. */
import type { Document } from "../../document/document.js";
import { depthOf } from "../../encoders/architectures.js";
import { type FrozenSettings, freezeSchema } from "../../encoders/frozen-backbone.js";
import { transformerSchema } from "../../encoders/transformer-backbone.js";
import { withLexicon } from "../data/word-list.js";
import { type Job, refuse } from "../recipe/job.js";
import { learnBuiltin, TUNING_SCHEDULE } from "./builtin.js";
import type { LearnedBackbone } from "./learned.js";
import { learnTransformer } from "./transformer.js";

const FROZEN_SCHEDULE = {
  epochs: 15,
  leastSteps: 200,
  batch: 600,
  rate: 2.5e-3,
  tableRate: 5e-3,
  weightDecay: 0.1,
  clip: 5,
};
/** The states already hold the context, and n-grams would learn the corpus by heart before the states were used. */
const FROZEN_ENCODER = { width: 320, dilations: [1], dropout: 0.2, embeddingDropout: 0.4 };

/** What each of these methods gives the transformer, other than the text. */
const OTHER_INPUTS: Record<string, string> = {
  triangle: "rows of words, with vectors that it learns",
  "shift-reduce": "the parser's stack, with markers that it learns",
  seq2seq: "the tree so far, with markers that it learns",
};
const NEW_TOKENS = "A frozen transformer cannot learn new tokens, and words are found inside its own";
/** Keys that do not go with `freeze` on a transformer, and why. */
const CONFLICTS: Record<string, string> = {
  lora: '"freeze" leaves the transformer as it is, and "lora" trains it',
  tokenizer: NEW_TOKENS,
  scripts: NEW_TOKENS,
  keepWords: NEW_TOKENS,
};

/** Refuses a recipe whose `freeze` has nothing to keep fixed, or whose method must train the backbone. */
export function checkFreeze(job: Job, builtin: boolean): void {
  const { recipe, method, methodName, parent, base } = job;
  if (!method.network) refuse(job, `The method ${methodName} has no network. Leave "freeze" out.`);
  if (methodName in OTHER_INPUTS) {
    const reason = `The method ${methodName} cannot use "freeze": its transformer reads ${OTHER_INPUTS[methodName]}`;
    const other = recipe.task === "dependency" ? "biaffine" : "chart";
    refuse(job, `${reason}, so its states cannot be computed once. Use --lora in its place, or --method ${other}.`);
  }
  if (!builtin) return;
  if (!parent && !base) refuse(job, '"freeze" needs an encoder that is trained. Name one with --backbone or --from.');
  if (recipe.freeze?.layers) refuse(job, 'Only a transformer has "layers" to choose from. Leave it out.');
}

/** The top third of the first `count` layers, and one a third of the way up, which is nearer to the spelling. */
export function summedLayers(count: number): number[] {
  const all = Array.from({ length: count }, (_, index) => index + 1);
  return all.filter((layer) => layer === Math.ceil(count / 3) || 3 * layer >= 2 * count);
}

/** `from` a frozen model, the transformer stays frozen, whether or not the recipe says so. */
export async function learnFrozen(job: Job, sample: Document[], folder: string): Promise<LearnedBackbone> {
  const { recipe, parent, source, tuning } = job;
  const conflict = Object.keys(CONFLICTS).find((key) => source.written[key]);
  if (conflict) refuse(job, `${CONFLICTS[conflict]}. Leave "${conflict}" out.`);
  if ((recipe.options.treatment ?? "pool") !== "pool") {
    refuse(
      job,
      'The network on a frozen transformer reads characters, not token ids. Leave "treatment" out, or use --lora.',
    );
  }
  const { layers, gigabytes } = recipe.freeze ?? freezeSchema.parse({});
  const learned = await learnTransformer(job, sample);
  const transformer = transformerSchema.parse(learned.settings);
  if (transformer.lora) refuse(job, `${parent?.source.name} has adapters, which cannot be frozen. Leave "freeze" out.`);

  const { config, frozen: inherited } = transformer;
  const depth = inherited?.layers.at(-1) ?? depthOf(config);
  if (!depth) refuse(job, 'The backbone\'s config.json does not say how many layers it has. Leave "freeze" out.');
  if (layers && layers > depth) refuse(job, `"layers" is ${layers}, and the transformer has only ${depth}. Lower it.`);
  const encoder = { ...(inherited ? {} : FROZEN_ENCODER), ...recipe.encoder };
  const builtin = await learnBuiltin({ ...recipe, encoder }, sample, inherited?.builtin, source.file);
  const frozen: FrozenSettings = {
    layers: summedLayers(layers ?? (inherited ? depth : Math.round(0.75 * depth))),
    builtin: await withLexicon(builtin, job, folder),
  };
  return {
    settings: { ...transformer, frozen },
    plan: {
      ...(tuning && inherited ? TUNING_SCHEDULE : FROZEN_SCHEDULE),
      stateBytes: gigabytes * 1e9,
      int8States: (recipe.export ?? "int8") === "int8",
    },
    origin: learned.origin,
  };
}
