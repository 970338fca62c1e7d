import { fileURLToPath } from "node:url";
import { checkLoadTokenizer } from "../../checks/tokenizer-arguments.js";
import { KugiriError } from "../../document/errors.js";
import type { Tokenizer } from "../../pointwise/tokenizer.js";
import { type GivenDictionary, openDictionary } from "../../segment/dictionary.js";
import type { ModelFiles } from "../files.js";
import { openTokenizer, skimManifest } from "../open-tokenizer.js";
import { openWebFiles, type TokenizerModel } from "../web/load-tokenizer.js";
import { modelUrl } from "../web/site.js";
import type { DownloadReporter } from "./download.js";
import { findModel } from "./find.js";
import { openFolder } from "./folder.js";

export interface TokenizerOptions extends DownloadReporter {
  /** The path of a user dictionary, or its entries. */
  dictionary?: string | GivenDictionary;
  /** The folder that holds the model folders. One that is not a whole URL is meant for a page, and is ignored. */
  baseUrl?: string | URL;
}

const WHOLE_URL = /^(?:https?|file):\/\//i;

function pathOfUrl(url: URL): string {
  try {
    return fileURLToPath(url);
  } catch (error) {
    throw new KugiriError("bad-input", `${url} names no folder here (${(error as Error).message}). Give its path.`);
  }
}

async function openFiles(model: TokenizerModel, options: TokenizerOptions): Promise<ModelFiles> {
  if (typeof model !== "string" && !(model instanceof URL)) return openWebFiles(model, options);
  const name = String(model);
  const baseUrl = WHOLE_URL.test(String(options.baseUrl)) ? options.baseUrl : undefined;
  if (!baseUrl && !WHOLE_URL.test(name))
    return Object.assign(await openFolder(await findModel(name, options), skimManifest), { name });
  const url = modelUrl(name, baseUrl);
  return url.protocol === "file:" ? openFolder(pathOfUrl(url), skimManifest) : openWebFiles(name, options);
}

/** Opens the tokenizer of a model, by any name that `load` takes, by the URL of its folder, or from its files. */
export async function loadTokenizer(model: TokenizerModel = "ja", options: TokenizerOptions = {}): Promise<Tokenizer> {
  checkLoadTokenizer(model, options);
  const files = await openFiles(model, options);
  const { dictionary: given } = options;
  const entries =
    typeof given === "string" ? await (await import("../../io/dictionary-file.js")).readDictionary(given) : given;
  return openTokenizer(files, entries && openDictionary(entries));
}
