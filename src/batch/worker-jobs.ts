/** What a pool sends to its threads: first the model to open, and then batches. */
import type { LoadOptions } from "../model/node/load.js";
import type { Conversion, Entry } from "./conversion.js";

export interface WorkerSetup {
  model: string;
  options: LoadOptions;
  /** A tokenizer may leave out lemmas and readings, as nothing will write them. */
  onlyEdges?: boolean;
}

export interface WorkerJob {
  batch: Entry[];
  conversion: Conversion;
}
