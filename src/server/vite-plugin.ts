import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";
import { modelFiles, openSources, type SiteOptions } from "./site.js";

export interface PluginOptions extends SiteOptions {
  models?: readonly string[];
}

/**
 * A Vite plugin that puts `models` (by any name that `load` takes in Node) under `models/`, where `load` looks for them, with their
 * notices: served from where they lie in development, and copied by a build.
 */
export async function kugiri({ models = ["ja"], ...options }: PluginOptions = {}): Promise<Plugin> {
  const files =
    models.length > 0
      ? modelFiles(await openSources(models, { note: console.error }), options)
      : new Map<string, string>();
  return {
    name: "kugiri",
    // Pre-bundling would part ONNX Runtime from its WebAssembly, and only a module worker can load code on demand.
    config: () => ({ optimizeDeps: { exclude: ["kugiri/onnxruntime"] }, worker: { format: "es" } }),
    configureServer({ middlewares, config }) {
      middlewares.use(({ url = "" }, response, next) => {
        const file = url.startsWith(config.base) && files.get(decodeURI(url.slice(config.base.length)));
        if (file) readFile(file).then((bytes) => response.end(bytes), next);
        else next();
      });
    },
    async generateBundle() {
      if (this.environment.config.consumer !== "client") return;
      for (const [fileName, file] of files) this.emitFile({ type: "asset", fileName, source: await readFile(file) });
    },
  };
}
