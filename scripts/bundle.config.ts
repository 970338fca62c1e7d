import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, normalizePath, type Plugin } from "vite";
import { copyOnnxRuntime } from "./copy-onnxruntime.js";
import { notices } from "./notices.js";

const built = (module: string): string => `dist/${module}.js`;

/** What a language loads for a plain parse. One file is read sooner than several small ones. */
const LANGUAGE_MODULES = readdirSync("dist/languages", { recursive: true, encoding: "utf8" })
  .map((file) => `languages/${normalizePath(file).replace(/\.js$/, "")}`)
  .filter((module) => /^languages\/[\w-]+\/(?:rules|units|lexicon\/unidic|treebank\/mend)$/.test(module));

/**
 * What a plain parse needs, in three files: before other threads can start, what the tokenizer needs too, and the rest.
 * A module goes into the first chunk that imports it, so no chunk imports a later one.
 */
const CHUNKS: Record<string, string[]> = {
  threads: [
    "batch/entries",
    "io/dictionary-file",
    "runtime/node/onnx-runtime",
    "batch/pool",
    "batch/engines",
    "formats/conllu/writer",
    "languages/language-hint",
  ],
  words: ["batch/tokenizing", ...LANGUAGE_MODULES.filter((module) => !module.endsWith("/mend"))],
  parser: ["model/node/load", "layers/dependency/biaffine", ...LANGUAGE_MODULES],
};

/** Bundled, commander's `require` would become an `import`, which opens stdin and leaves it non-blocking. */
const globalProcess: Plugin = {
  name: "global-process",
  enforce: "pre",
  transform: (code) => code.replace(/require\((["'])node:process\1\)/g, "globalThis.process"),
};

/**
 * Bundles the compiled command line, since loading a few hundred modules takes each thread longer than opening a
 * model. The chunks lie as deep as the modules that they replace, so paths from `import.meta.url` hold.
 */
export default defineConfig({
  logLevel: "error",
  plugins: [globalProcess, notices("NOTICE.txt"), copyOnnxRuntime("dist/onnxruntime")],
  ssr: { noExternal: ["zod", "commander"] },
  build: {
    ssr: true,
    target: "node20",
    reportCompressedSize: false,
    outDir: "dist/bin",
    rollupOptions: {
      input: {
        kugiri: built("cli/main"),
        worker: built("batch/worker"),
        "tokenizer-worker": built("batch/tokenizer-worker"),
      },
      output: {
        chunkFileNames: "[name]-[hash].js",
        manualChunks(id, { getModuleInfo }) {
          const needs = (modules: string[]): boolean => {
            const reached = new Set(modules.map((module) => normalizePath(resolve(built(module)))));
            for (const each of reached) for (const next of getModuleInfo(each)?.importedIds ?? []) reached.add(next);
            return reached.has(id);
          };
          return Object.keys(CHUNKS).find((name) => needs(CHUNKS[name]));
        },
      },
    },
  },
});
