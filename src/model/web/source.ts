/** Model folders on a web server. */
/// <reference path="./onnxruntime.d.ts" />
import type { InferenceSession } from "onnxruntime-common";
import { KugiriError } from "../../document/errors.js";
import type { AddedLayer } from "../../layers/layers.js";
import type { Network } from "../../runtime/network.js";
import { onnxNetwork } from "../../runtime/onnx-network.js";
import { isListedFile, type ModelSource, readChecked } from "../component.js";
import { type ComponentEntry, loansOf, MANIFEST, parseManifest } from "../manifest.js";
import { download } from "./download.js";
import { runsInBrowser, webFiles } from "./files.js";

const WASM = "node_modules/kugiri/dist/onnxruntime/ort-wasm-simd-threaded.wasm";

/** Bytes of model files. `total` grows when a layer that was not loaded is asked for. */
export interface Progress {
  loaded: number;
  total: number;
}

export interface WebOptions {
  /** The folder that holds the model folders. The default is `/models/` on the page's own site. */
  baseUrl?: string | URL;
  /** Where `ort-wasm-simd-threaded.wasm` is served, for a bundler that does not copy it. The first to be used stays. */
  wasmUrl?: string | URL;
  onProgress?: (progress: Progress) => void;
}

export interface WebSource extends ModelSource {
  /** Counts a component's files towards the total before their download begins. */
  expect(component: ComponentEntry): void;
}

export async function openWebSource(name: string, options: WebOptions = {}): Promise<WebSource> {
  const base = asFolder(options.baseUrl ?? "/models/", pageUrl());
  const folder = asFolder(name, base);
  const bytes = await download(new URL(MANIFEST, folder));
  if (!bytes) {
    const advice = `Serve the model's folder there (ready models are in node_modules/kugiri/models), or set baseUrl.`;
    throw new KugiriError("unknown-model", `There is no model "${name}": ${folder}${MANIFEST} is missing. ${advice}`);
  }

  const files = new Map<string, Progress>();
  function report(): void {
    const sum = (key: keyof Progress): number => [...files.values()].reduce((total, file) => total + file[key], 0);
    options.onProgress?.({ loaded: sum("loaded"), total: sum("total") });
  }

  const manifest = parseManifest(bytes, name);
  const lenders = new Map<AddedLayer, ModelSource>();
  /** The folder of each component of a lender. */
  const lent = new Map<ComponentEntry, URL>();
  /** A shared file is in the folder of its owner, which stands beside this one. */
  function urlOf(component: ComponentEntry, file: string, from = component.files[file]?.from): URL {
    return new URL(`${from ? `../${from}/` : ""}${component.task}/${file}`, lent.get(component) ?? folder);
  }

  const source: WebSource = {
    name,
    manifest,
    lenders,
    expect(component) {
      if (!runsInBrowser(component)) throw needsNode(name, component);
      for (const file of webFiles(component)) {
        const { href } = urlOf(component, file);
        if (!files.has(href)) files.set(href, { loaded: 0, total: component.files[file]?.bytes ?? 0 });
      }
    },
    async read(component, file) {
      source.expect(component);
      const url = urlOf(component, file);
      const listed = component.files[file];
      const progress = files.get(url.href) ?? { loaded: 0, total: listed?.bytes ?? 0 };
      function onBytes(loaded: number): void {
        files.set(url.href, progress);
        progress.loaded = Math.max(progress.loaded, Math.min(loaded, progress.total));
        report();
      }
      if (!listed?.from) return download(url, onBytes);
      // A site may have no such owner, or another model under its name. The file is then in the model's own folder.
      const shared = await download(url, onBytes).catch(() => undefined);
      return shared && (await isListedFile(shared, listed)) ? shared : download(urlOf(component, file, ""), onBytes);
    },
    openNetwork: (component) => openNetwork(source, component, options),
    openTransformer: (component) => Promise.reject(needsNode(name, component)),
  };
  for (const [layer, lender] of loansOf(manifest)) {
    const opened = [...lenders.values()].find((other) => other.name === lender);
    if (opened) {
      lenders.set(layer, opened);
      continue;
    }
    // A site that does not serve the lender loses only that layer.
    const other = asFolder(lender, base);
    const found = await download(new URL(MANIFEST, other)).catch(() => undefined);
    if (!found) continue;
    const lending = { ...source, name: lender, manifest: parseManifest(found, lender), lenders: new Map() };
    for (const component of lending.manifest.components) lent.set(component, other);
    lenders.set(layer, lending);
  }
  return source;
}

/** A worker made from a blob has no folder, but it has its maker's origin. */
function pageUrl(): string {
  return globalThis.document?.baseURI ?? (location.protocol === "blob:" ? location.origin : location.href);
}

function asFolder(path: string | URL, base: string | URL): URL {
  const url = new URL(path, base);
  if (!url.pathname.endsWith("/")) url.pathname += "/";
  return url;
}

function needsNode(name: string, { task }: ComponentEntry): KugiriError {
  const reason = `The ${task} component of ${name} runs only in Node: a browser needs the built-in encoder, as ONNX.`;
  return new KugiriError("model-needs-node", `${reason} Call it through kugiri serve.`);
}

async function openNetwork(source: WebSource, component: ComponentEntry, { wasmUrl }: WebOptions): Promise<Network> {
  const graphs = Object.entries(component.graphs);
  const [runtime, ...models] = await Promise.all([
    import("kugiri/onnxruntime"),
    ...graphs.map(([, [file]]) => readChecked(source, component, file)),
  ]);
  // Threads need cross-origin isolation, and the built-in encoder's matrices are too small to share out.
  runtime.env.wasm.numThreads = 1;
  if (wasmUrl) runtime.env.wasm.wasmPaths = { wasm: new URL(wasmUrl, pageUrl()) };

  const sessions = new Map<string, InferenceSession>();
  async function close(): Promise<void> {
    for (const session of sessions.values()) await session.release();
    sessions.clear();
  }
  try {
    for (const [index, [graph]] of graphs.entries()) {
      sessions.set(graph, await runtime.InferenceSession.create(models[index], { logSeverityLevel: 3 }));
    }
  } catch (error) {
    await close();
    const advice = `Add the plugin kugiri/vite, or serve ${WASM} and set wasmUrl. Then reload.`;
    throw new KugiriError("runtime-failed", `ONNX Runtime did not start (${(error as Error).message}). ${advice}`);
  }
  const { run } = onnxNetwork(runtime, "wasm", async (graph) => sessions.get(graph) as InferenceSession);
  return { run, close };
}
