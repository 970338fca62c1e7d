import { checkLoadTokenizer } from "../../checks/tokenizer-arguments.js";
import { KugiriError } from "../../document/errors.js";
import type { Tokenizer } from "../../pointwise/tokenizer.js";
import { type GivenDictionary, openDictionary } from "../../segment/dictionary.js";
import type { ModelFiles } from "../files.js";
import { openTokenizer, skimManifest } from "../open-tokenizer.js";
import { type FolderOptions, Site } from "./site.js";

export interface TokenizerOptions extends FolderOptions {
  dictionary?: GivenDictionary;
}

export function refusePath(dictionary: unknown): void {
  if (typeof dictionary !== "string") return;
  const advice = "Pass its entries, as in dictionary: fromDictionary(text).";
  throw new KugiriError("bad-input", `A browser cannot open a dictionary by its path. ${advice}`);
}

/** Fetches the tokenizer of the model folder `model` under `baseUrl`, and none of its networks. */
export async function loadTokenizer(model = "ja", options: TokenizerOptions = {}): Promise<Tokenizer> {
  checkLoadTokenizer(model, options);
  refusePath(options.dictionary);
  const site = new Site(options, skimManifest);
  const files: ModelFiles = {
    name: model,
    manifest: await site.manifest(model),
    read: (...file) => site.read(...file),
  };
  return openTokenizer(files, options.dictionary && openDictionary(options.dictionary));
}
