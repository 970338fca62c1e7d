import { existsSync } from "node:fs";
import { join } from "node:path";
import { KugiriError } from "../../document/errors.js";
import type { Network } from "../network.js";
import { Backend } from "./backend.js";
import { findPython, type PythonOptions, trustFlags } from "./python.js";

export const WEIGHTS = "weights.safetensors";
export const NETWORK = "network.json";
/** Names the pretrained weights. A model keeps it only if its own weights are not the whole network. */
export const ORIGIN = "origin.json";
/** The files of a backbone that a component has a copy of. */
export const CONFIG = "config.json";
export const SAFETENSORS = /^model.*\.safetensors(\.index\.json)?$/;
export const PICKLES = /^pytorch_model.*\.bin(\.index\.json)?$/;

/** Whether a component's file is read only to build its network in PyTorch. */
export function isPytorchFile(name: string): boolean {
  return [WEIGHTS, ORIGIN, CONFIG].includes(name) || [SAFETENSORS, PICKLES, /\.py$/].some((kind) => kind.test(name));
}

/** A failure of Python or of the machine, which no input is to blame for. Its message may quote Python's stderr. */
export class BackendError extends KugiriError {}

function blameBackend(error: unknown): never {
  throw error instanceof KugiriError ? new BackendError(error.code, error.reason) : error;
}

/**
 * Runs a component in PyTorch: on a GPU, or because it was too large to export. If the back end dies, the calls that it
 * held fail, and the next one starts another.
 */
export async function openThroughBackend(
  source: { name: string; folder: string },
  component: { task: string },
  options: PythonOptions & { device?: string },
): Promise<Network> {
  const folder = join(source.folder, component.task);
  if (!existsSync(join(folder, WEIGHTS))) {
    throw new BackendError("no-weights", `The model ${source.name} has no PyTorch weights. Leave out --device cuda.`);
  }
  const python = await findPython(options).catch(blameBackend);
  const args = ["serve", folder, ...(options.device ? ["--device", options.device] : []), ...trustFlags(options)];
  let backend = new Backend(python, args);
  let closed = false;
  return {
    async run(graph, batch, signal) {
      if (backend.ended && !closed) backend = new Backend(python, args);
      const used = backend;
      return used.run(graph, batch, signal).catch(async (error) => {
        if (signal?.aborted && error === signal.reason) throw error;
        await used.close();
        return blameBackend(error);
      });
    },
    close() {
      closed = true;
      return backend.close();
    },
  };
}
