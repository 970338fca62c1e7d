import { KugiriError } from "../../document/errors.js";
import type { Backbone, BinaryFiles } from "../../encoders/backbone.js";
import { transformerBackbone, transformerSchema } from "../../encoders/transformer-backbone.js";
import type { ModelLanguage } from "../../rules/model-language.js";
import { hubTokenizer } from "../../tokenizer/hub/hub-tokenizer.js";
import { type ComponentSettings, parsePart, SETTINGS } from "../manifest.js";

export async function openTransformer(
  model: string,
  saved: ComponentSettings["backbone"],
  language: ModelLanguage,
  files: BinaryFiles,
  tokenizer?: "split" | "original",
): Promise<Backbone> {
  const settings = parsePart(transformerSchema, saved, model, SETTINGS);
  if (tokenizer === "split" && !settings.tokenizers.split) {
    const reason = `The tokenizer of ${model} is of a kind that cannot be split. Leave out --tokenizer split.`;
    throw new KugiriError("tokenizer-unsupported", reason);
  }
  return transformerBackbone(settings, language, hubTokenizer, files, tokenizer);
}
