import { defineConfig } from "vite";

const built = (module: string): string => `dist/${module}.js`;

/**
 * Bundles the compiled command line, since loading a few hundred modules takes each thread longer than opening a
 * model. The chunks lie as deep as the modules that they replace, so paths from `import.meta.url` hold.
 */
export default defineConfig({
  logLevel: "error",
  ssr: { noExternal: ["zod", "commander"] },
  build: {
    ssr: true,
    target: "node20",
    reportCompressedSize: false,
    outDir: "dist/bin",
    rollupOptions: {
      input: { kugiri: built("cli/main"), worker: built("model/worker") },
      output: {
        chunkFileNames: "[name]-[hash].js",
        // What a plain parse needs, in two files: before other threads can start, and after.
        manualChunks: {
          threads: [
            "model/entries",
            "model/node-dictionary",
            "model/node-runtime",
            "model/pool",
            "formats/conllu-writer",
            "tasks/method",
          ].map(built),
          parser: ["model/node-load", "tasks/dependency/biaffine"].map(built),
        },
      },
    },
  },
});
