import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, normalizePath, type Plugin, type Rollup } from "vite";
import { copyOnnxRuntime } from "./copy-onnxruntime.js";
import { notices } from "./notices.js";

const built = (module: string): string => `dist/${module}.js`;

/** What a language loads for a plain parse. One file is read sooner than several small ones. */
const LANGUAGE_MODULES = readdirSync("dist/languages", { recursive: true, encoding: "utf8" })
  .map((file) => `languages/${normalizePath(file).replace(/\.js$/, "")}`)
  .filter((module) => /^languages\/[\w-]+\/(?:rules|units|lexicon\/unidic|treebank\/mend)$/.test(module));

/**
 * What each job loads at its start. A chunk holds the modules that exactly the same jobs need, so a job reads a few
 * files and no code that it does not use, and the chunks form no circle.
 */
const JOBS: Record<string, string[]> = {
  // Before other threads can start.
  threads: [
    "script/reading-level",
    "batch/entries",
    "io/dictionary-file",
    "runtime/node/onnx-runtime",
    "batch/pool",
    "batch/engines",
    "formats/conllu/writer",
    "languages/language-hint",
  ],
  tokenizer: ["tokenizer", ...LANGUAGE_MODULES.filter((module) => !module.endsWith("/mend"))],
  words: ["batch/tokenizing"],
  parser: ["model/node/load", "layers/dependency/biaffine", ...LANGUAGE_MODULES],
};

/** The modules that these lead to. */
function reachedFrom(modules: string[], importsOf: (id: string) => readonly string[]): Set<string> {
  const reached = new Set(modules.map((module) => normalizePath(resolve(built(module)))));
  for (const each of reached) for (const next of importsOf(each)) reached.add(next);
  return reached;
}

function chunkNamer(infoOf: Rollup.GetModuleInfo): (id: string) => string | undefined {
  const atOnce = (id: string): readonly string[] => infoOf(id)?.importedIds ?? [];
  const ever = (id: string): string[] => [...atOnce(id), ...(infoOf(id)?.dynamicallyImportedIds ?? [])];
  const needs = Object.entries(JOBS).map(([job, modules]) => ({ job, reached: reachedFrom(modules, atOnce) }));
  // A tracer follows every import, so whatever the tokenizer may load must share no chunk with the runtime.
  const portable = reachedFrom(JOBS.tokenizer, ever);
  return (id) => {
    const jobs = needs.flatMap(({ job, reached }) => (reached.has(id) ? job : []));
    return jobs.length ? [...jobs, ...(portable.has(id) ? [] : ["only"])].join("-") : undefined;
  };
}

let chunkOf: ReturnType<typeof chunkNamer> | undefined;

/** Bundled, commander's `require` would become an `import`, which opens stdin and leaves it non-blocking. */
const globalProcess: Plugin = {
  name: "global-process",
  enforce: "pre",
  transform: (code) => code.replace(/require\((["'])node:process\1\)/g, "globalThis.process"),
};

/**
 * Bundles the compiled entry points for Node, since loading a few hundred modules takes longer than opening a model.
 * The chunks lie as deep as the modules that they replace, so paths from `import.meta.url` hold.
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
      preserveEntrySignatures: "strict",
      input: {
        index: built("index"),
        tokenizer: built("tokenizer"),
        html: built("html"),
        kugiri: built("cli/main"),
        worker: built("batch/worker"),
        "tokenizer-worker": built("batch/tokenizer-worker"),
      },
      output: {
        chunkFileNames: "[name]-[hash].js",
        manualChunks(id, { getModuleInfo }) {
          chunkOf ??= chunkNamer(getModuleInfo);
          return chunkOf(id);
        },
      },
    },
  },
});
