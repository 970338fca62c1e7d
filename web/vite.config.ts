import { defineConfig } from "vite";

const RUNTIME = "onnxruntime-web/wasm";

export default defineConfig({
  base: "./",
  logLevel: "error",
  build: { outDir: "../dist/viewer", emptyOutDir: true, modulePreload: false, reportCompressedSize: false },
  worker: {
    format: "es",
    // src/server/site.ts supplies ONNX Runtime from its own package.
    rollupOptions: {
      external: [RUNTIME],
      output: { inlineDynamicImports: true, paths: { [RUNTIME]: "../runtime/ort.js" } },
    },
  },
});
