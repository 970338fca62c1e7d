import { checkLoad } from "../../checks/parser-arguments.js";
import { readDictionary } from "../../io/dictionary-file.js";
import type { AddedLayer } from "../../layers/layers.js";
import type { ModelSource } from "../component.js";
import { Parser, type ParserOptions } from "../parser.js";
import type { DownloadReporter } from "./download.js";
import { openModel, type SourceOptions } from "./source.js";

export interface LoadOptions extends Omit<ParserOptions, "dictionary">, SourceOptions, DownloadReporter {
  /** The path of a user dictionary, or its entries. */
  dictionary?: string | ParserOptions["dictionary"];
  /** Other models to take layers from, as `--add phrases=DIR` does. */
  borrow?: Partial<Record<AddedLayer, string>>;
}

/** Opens a ready model, a model folder, an installed npm package, or `OWNER/NAME[@REVISION]` on the Hugging Face Hub. */
export async function load(model = "ja", options: LoadOptions = {}): Promise<Parser> {
  checkLoad<LoadOptions>(model, options);
  const source = await openModel(model, options);
  // One model is opened once, so that its layers share their encoder.
  const sources = new Map<string, ModelSource>([source, ...source.lenders.values()].map((each) => [each.name, each]));
  const borrowed = new Map<AddedLayer, ModelSource>();
  for (const [layer, name] of Object.entries(options.borrow ?? {})) {
    const lender = sources.get(name) ?? (await openModel(name, options));
    sources.set(name, lender);
    borrowed.set(layer as AddedLayer, lender);
  }
  const dictionary =
    typeof options.dictionary === "string" ? await readDictionary(options.dictionary) : options.dictionary;
  const parser = new Parser(source, { ...options, dictionary }, borrowed);
  await parser.lazyTokenizer.prepare();
  return parser;
}
