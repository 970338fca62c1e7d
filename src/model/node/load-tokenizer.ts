import { checkLoadTokenizer } from "../../checks/tokenizer-arguments.js";
import type { Tokenizer } from "../../pointwise/tokenizer.js";
import { type GivenDictionary, openDictionary } from "../../segment/dictionary.js";
import { openTokenizer, skimManifest } from "../open-tokenizer.js";
import type { DownloadReporter } from "./download.js";
import { findModel } from "./find.js";
import { openFolder } from "./folder.js";

export interface TokenizerOptions extends DownloadReporter {
  /** The path of a user dictionary, or its entries. */
  dictionary?: string | GivenDictionary;
}

/** Opens the tokenizer of a model, by any name that `load` takes. */
export async function loadTokenizer(model = "ja", options: TokenizerOptions = {}): Promise<Tokenizer> {
  checkLoadTokenizer(model, options);
  const files = Object.assign(await openFolder(await findModel(model, options), skimManifest), { name: model });
  const { dictionary: given } = options;
  const entries =
    typeof given === "string" ? await (await import("../../io/dictionary-file.js")).readDictionary(given) : given;
  return openTokenizer(files, entries && openDictionary(entries));
}
