/** The backbone of a training run: the built-in encoder, a transformer, or another component's encoder. */
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Document } from "../../document/document.js";
import type { Backbone, BinaryFiles } from "../../encoders/backbone.js";
import { builtinBackbone, builtinSchema } from "../../encoders/builtin-backbone.js";
import { type Base, sharedBackbone, sharedEncoderSchema, sharedSchema } from "../../encoders/shared-backbone.js";
import { transformerBackbone, transformerSchema } from "../../encoders/transformer-backbone.js";
import { type ComponentSettings, isBinaryFile } from "../../model/manifest.js";
import type { ModelLanguage } from "../../rules/model-language.js";
import { hubTokenizer } from "../../tokenizer/hub/hub-tokenizer.js";
import { withLexicon } from "../data/word-list.js";
import { type Job, refuse, type SavedComponent } from "../recipe/job.js";
import { checked, transformerShape } from "../recipe/recipe.js";
import { BUILTIN_SCHEDULE, learnBuiltin, TUNING_SCHEDULE } from "./builtin.js";
import { checkFreeze, learnFrozen } from "./frozen.js";
import type { LearnedBackbone } from "./learned.js";
import { learnTransformer } from "./transformer.js";

const BUILTIN_KEYS = ["units", "lexicon", "unidic"];
const TRANSFORMER_KEYS = Object.keys(transformerShape);

/** Writes the backbone's own files into the run `folder`. */
export async function learnBackbone(job: Job, sample: Document[], folder: string): Promise<LearnedBackbone> {
  const { recipe, parent, base, source } = job;
  const builtin = (parent ? parent.settings.backbone.kind : (recipe.backbone ?? "builtin")) === "builtin";
  if (recipe.freeze || parent?.settings.backbone.frozen) checkFreeze(job, builtin || base !== undefined);
  if (base) return learnShared(job, base);
  const inherited = builtin ? "builtin" : parent?.component.recipe.backbone;
  if (parent && recipe.backbone && inherited && basename(recipe.backbone) !== basename(String(inherited))) {
    refuse(job, `With "from", the backbone is that of ${parent.source.name}: ${inherited}. Leave "backbone" out.`);
  }
  if (!builtin && (recipe.freeze || parent?.settings.backbone.frozen)) return learnFrozen(job, sample, folder);
  const foreign = (builtin ? TRANSFORMER_KEYS : ["encoder", ...BUILTIN_KEYS]).find((key) => key in source.written);
  if (foreign) {
    refuse(job, `"${foreign}" is only for ${builtin ? "a transformer" : "the built-in"} backbone. Leave it out.`);
  }
  if (!builtin) return learnTransformer(job, sample);

  const resized = recipe.freeze && ["encoder", "unidic"].find((key) => key in source.written);
  if (resized) refuse(job, `With "freeze", the encoder stays that of ${parent?.source.name}. Leave "${resized}" out.`);
  // A frozen table could not learn the rows of new units.
  const settings = await learnBuiltin(recipe, recipe.freeze ? [] : sample, parent?.settings.backbone, source.file);
  const plan = { ...(job.tuning ? TUNING_SCHEDULE : BUILTIN_SCHEDULE), freezeEncoder: recipe.freeze && true };
  return { settings: await withLexicon(settings, job, folder), plan };
}

function learnShared(job: Job, base: SavedComponent): LearnedBackbone {
  const { recipe, parent, source } = job;
  if (base.settings.backbone.kind !== "builtin") {
    refuse(job, `"on" needs a model with the built-in encoder, and ${base.source.name} has a transformer.`);
  }
  const foreign = ["backbone", "export", ...BUILTIN_KEYS, ...TRANSFORMER_KEYS].find((key) => key in source.written);
  if (foreign) refuse(job, `The encoder is that of ${base.source.name}. Leave "${foreign}" out.`);
  const inherited = sharedSchema.safeParse(parent?.settings.backbone).data?.encoder;
  const encoder = checked(sharedEncoderSchema, { ...inherited, ...recipe.encoder }, source.file, ["encoder"]);
  return { settings: { kind: "shared", encoder }, plan: job.tuning && inherited ? TUNING_SCHEDULE : BUILTIN_SCHEDULE };
}

export async function readBinaryFiles(folder: string): Promise<BinaryFiles> {
  const files: Record<string, Uint8Array> = {};
  for (const name of (await readdir(folder)).filter(isBinaryFile)) files[name] = await readFile(join(folder, name));
  return files;
}

/** `base.network` runs the `units` graph of the component that this one stands on. */
export async function openBackbone(
  settings: ComponentSettings["backbone"],
  language: ModelLanguage,
  folder: string,
  base?: { saved: SavedComponent; network: Base["network"] },
): Promise<Backbone> {
  if (base) {
    const backbone = await backboneOf(base.saved.settings.backbone, language, base.saved.files);
    return sharedBackbone(sharedSchema.parse(settings), { backbone, network: base.network });
  }
  return backboneOf(settings, language, await readBinaryFiles(folder));
}

async function backboneOf(
  settings: ComponentSettings["backbone"],
  language: ModelLanguage,
  files: BinaryFiles,
): Promise<Backbone> {
  if (settings.kind === "builtin") return builtinBackbone(builtinSchema.parse(settings), language, files);
  return transformerBackbone(transformerSchema.parse(settings), language, hubTokenizer, files);
}
