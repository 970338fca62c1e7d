/** The backbone of a training run: the built-in encoder or a transformer. */
import type { Document } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import type { ComponentSettings } from "../model/manifest.js";
import type { Backbone } from "../tasks/backbone.js";
import { builtinBackbone, builtinSchema } from "../tasks/builtin-backbone.js";
import { BUILTIN_PLAN, learnBuiltin } from "./builtin.js";
import type { Job } from "./job.js";

export interface LearnedBackbone {
  settings: ComponentSettings["backbone"];
  /** The defaults of the recipe's keys for gradient steps. */
  plan: Record<string, unknown>;
}

export async function learnBackbone({ recipe, parent, source }: Job, sample: Document[]): Promise<LearnedBackbone> {
  if ((recipe.backbone ?? "builtin") !== "builtin")
    throw new KugiriError("bad-recipe", "The backbone must be builtin.");
  return { settings: learnBuiltin(recipe, sample, parent?.settings.backbone, source.file), plan: BUILTIN_PLAN };
}

export async function openBackbone(settings: ComponentSettings["backbone"]): Promise<Backbone> {
  return builtinBackbone(builtinSchema.parse(settings));
}
