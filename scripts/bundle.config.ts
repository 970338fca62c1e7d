import { defineConfig } from "vite";

/**
 * Bundles the compiled command line, since loading a few hundred modules takes each thread longer than opening a
 * model. The chunks lie as deep as the modules that they replace, so paths from `import.meta.url` hold.
 */
export default defineConfig({
  logLevel: "error",
  ssr: { noExternal: ["zod"] },
  build: {
    ssr: true,
    target: "node20",
    reportCompressedSize: false,
    outDir: "dist/bin",
    rollupOptions: {
      input: { kugiri: "dist/cli/main.js", worker: "dist/model/worker.js" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
