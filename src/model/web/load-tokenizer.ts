import { checkLoadTokenizer } from "../../checks/tokenizer-arguments.js";
import { KugiriError } from "../../document/errors.js";
import type { Tokenizer } from "../../pointwise/tokenizer.js";
import { type GivenDictionary, openDictionary } from "../../segment/dictionary.js";
import type { ModelFiles } from "../files.js";
import { openTokenizer, skimManifest } from "../open-tokenizer.js";
import { type GivenFiles, openGivenFiles } from "./given-files.js";
import { type FolderOptions, Site } from "./site.js";

/** The name of a model, the URL of its folder, or its files. */
export type TokenizerModel = string | URL | GivenFiles;

export interface TokenizerOptions extends FolderOptions {
  dictionary?: GivenDictionary;
}

export function refusePath(dictionary: unknown): void {
  if (typeof dictionary !== "string") return;
  const advice = "Pass its entries, as in dictionary: fromDictionary(text).";
  throw new KugiriError("bad-input", `A browser cannot open a dictionary by its path. ${advice}`);
}

export async function openWebFiles(model: TokenizerModel, options: FolderOptions): Promise<ModelFiles> {
  if (typeof model !== "string" && !(model instanceof URL)) return openGivenFiles(model, skimManifest);
  const name = String(model);
  const site = new Site(options, skimManifest);
  return { name, manifest: await site.manifest(name), read: (...file) => site.read(...file) };
}

/** Fetches the tokenizer of the model folder `model` under `baseUrl`, and none of its networks, or opens given files. */
export async function loadTokenizer(model: TokenizerModel = "ja", options: TokenizerOptions = {}): Promise<Tokenizer> {
  checkLoadTokenizer(model, options);
  refusePath(options.dictionary);
  return openTokenizer(await openWebFiles(model, options), options.dictionary && openDictionary(options.dictionary));
}
