/** Model folders on disk. */
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { KugiriError } from "../../document/errors.js";
import type { Backbone } from "../../encoders/backbone.js";
import type { AddedLayer } from "../../layers/layers.js";
import type { Network } from "../../runtime/network.js";
import { hasNativeRuntime, loadRuntime, type RuntimeOptions } from "../../runtime/node/onnx-runtime.js";
import type { PythonOptions } from "../../runtime/node/python.js";
import { onnxNetwork } from "../../runtime/onnx-network.js";
import { type ModelSource, readChecked } from "../component.js";
import { type ComponentEntry, damaged, loansOf, MANIFEST, parseManifest } from "../manifest.js";
import type { SyncParser } from "../sync-parser.js";
import { type FindOptions, findModel, readyModels, unknownModel } from "./find.js";
import { pathOf, READY } from "./paths.js";
import { syncParser } from "./sync-parser.js";

export interface SourceOptions extends PythonOptions, RuntimeOptions {
  /** `cuda` runs the network in PyTorch, through the back end. */
  device?: "cpu" | "cuda";
  /** For a transformer whose tokenizer was split: which of the two reads the text. */
  tokenizer?: "split" | "original";
  threads?: number;
}

export interface FolderSource extends ModelSource {
  folder: string;
  /** Whether it is one of the package's models, and so public. */
  ready: boolean;
  lenders: ReadonlyMap<AddedLayer, FolderSource>;
  openSync(defaults: object): SyncParser;
}

/** Opens a model by any of its names, and downloads it if need be. */
export async function openModel(name: string, options: SourceOptions & FindOptions = {}): Promise<FolderSource> {
  const found = await findModel(name, { weights: options.device === "cuda", ...options });
  return Object.assign(await openSource(found, options), { name });
}

/**
 * `name` is a ready model's, or else a folder's: write `./ja` for a folder named like a ready model. It never asks the
 * network.
 */
export async function openSource(name: string, options: SourceOptions = {}): Promise<FolderSource> {
  const ready = await readyModels();
  const folder = ready.includes(name) ? join(READY, name) : name;
  if (!existsSync(folder)) throw await unknownModel(name);
  const bytes = await readFile(join(folder, MANIFEST)).catch(() => {
    throw new KugiriError("model-damaged", `${name} is not a model folder, or is damaged: it has no ${MANIFEST}.`);
  });
  const absolute = resolve(folder);
  const manifest = parseManifest(bytes, name);
  const lenders = new Map<AddedLayer, FolderSource>();
  for (const [layer, lender] of loansOf(manifest)) {
    if (!ready.includes(lender)) continue;
    // One model is opened once, so that its layers share their encoder.
    const opened = [...lenders.values()].find((other) => other.name === lender);
    lenders.set(layer, opened ?? (await openSource(lender, options)));
  }
  const source: FolderSource = {
    name,
    folder,
    ready: ready.includes(name),
    manifest,
    lenders,
    async read(component, file) {
      // In one step: a read in pieces would wait, after each, for all else that this thread does to start.
      try {
        return readFileSync(pathOf(folder, component, file));
      } catch {
        return undefined;
      }
    },
    openNetwork: (component, backbone) => openNetwork(source, component, backbone, options),
    async openTransformer(_component, settings, language, files) {
      const { openTransformer } = await import("./transformer.js");
      return openTransformer(source.name, settings, language, files, options.tokenizer);
    },
    openSync(defaults) {
      const { device, tokenizer, threads, python, trustRemoteCode, nativeInWorker } = options;
      const plain = { device, tokenizer, threads, python, trustRemoteCode, nativeInWorker, ...defaults };
      return syncParser(absolute, plain);
    },
  };
  return source;
}

async function openNetwork(
  source: FolderSource,
  component: ComponentEntry,
  backbone: Backbone,
  options: SourceOptions,
): Promise<Network> {
  const folder = join(source.folder, component.task);
  if (options.device === "cuda" || !Object.keys(component.graphs).length) {
    const { openThroughBackend } = await import("../../runtime/node/backend-network.js");
    return openThroughBackend(source, component, options);
  }
  const runtime = await loadRuntime(options);
  const build = hasNativeRuntime(options) ? "native" : "wasm";
  // The built-in encoder's matrices are too small to share out; it is given whole documents on other threads instead.
  const intraOpNumThreads = backbone.kind === "builtin" ? 1 : (options.threads ?? 0);
  // Both builds register as "cpu", and the native one would win if the host had loaded it.
  const executionProviders = [build === "native" ? "cpu" : "wasm"];
  const settings = { executionProviders, intraOpNumThreads, logSeverityLevel: 3, enableMemPattern: false } as const;
  return onnxNetwork(runtime, build, async (graph) => {
    const [file, ...external] = component.graphs[graph];
    const bytes = await readChecked(source, component, file);
    if (!external.length) return runtime.InferenceSession.create(bytes, settings);
    const missing = external.find((each) => !existsSync(join(folder, each)));
    if (missing) throw damaged(source.name, `${component.task}/${missing} is missing`);
    return runtime.InferenceSession.create(join(folder, file), settings);
  });
}
