import { InvalidArgumentError } from "commander";
import type { InputMode } from "../batch/entries.js";
import type { Format } from "../batch/output.js";
import type { RubyOptions } from "../formats/ruby-spans.js";
import { ADDED_LAYERS, type AddedLayer } from "../layers/layers.js";
import type { LoadOptions } from "../model/node/load.js";

/** The flags that say how a model is loaded. */
export interface ModelFlags
  extends Pick<LoadOptions, "decode" | "device" | "tokenizer" | "threads" | "python" | "trustRemoteCode"> {
  model: string;
  /** Each layer, with the model that it is to come from if that is another. */
  add?: [AddedLayer, string | undefined][];
  dictionary?: string;
  encoding?: string;
}

export interface ParseFlags extends ModelFlags, RubyOptions {
  input: InputMode;
  column?: string;
  format?: Format;
  rows?: string;
  keepTree?: boolean;
  offsets?: "utf16" | "codepoints";
  lemma?: "lemma" | "norm";
  out?: string;
}

export interface WordsFlags extends ParseFlags {
  sentences?: boolean;
}

export interface KeywordsFlags extends Omit<ParseFlags, "format"> {
  format: "table" | "csv" | "json";
  wholeFiles?: boolean;
  by?: string;
  pairs?: boolean;
  stopWords?: string;
  top?: number;
}

/** Reads one `--add`, after the `earlier` ones. */
export function addedLayers(text: string, earlier: ModelFlags["add"] = []): ModelFlags["add"] {
  const added = text.split(",").map((item): [AddedLayer, string | undefined] => {
    const [name, model] = item.trim().split(/=(.*)/s);
    const layer = ADDED_LAYERS.find((each) => each === name);
    if (!layer) throw new InvalidArgumentError(`Choose from ${ADDED_LAYERS.join(", ")}.`);
    return [layer, model];
  });
  return [...earlier, ...added];
}
