import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { KugiriError } from "../../document/errors.js";
import { IS_BUNDLED } from "../../io/package-files.js";
import { runtimeFolder } from "../../io/runtime-folder.js";
import type { Runtime } from "../onnx-network.js";

const WASM = "ort-wasm-simd-threaded.wasm";
/** The loader for Node imports a package, which a bundle may lack. That for pages imports nothing, and reads no file. */
const LOADER = IS_BUNDLED ? "ort.wasm.bundle.min.mjs" : "ort.node.min.mjs";

/** ONNX Runtime's WebAssembly build for Node, on one thread. The build copies it into the package. */
export async function loadWasmRuntime(): Promise<Runtime> {
  const folder = runtimeFolder();
  const missing = [LOADER, WASM].find((file) => !existsSync(join(folder, file)));
  if (missing) {
    const advice = IS_BUNDLED
      ? `Copy the folder node_modules/kugiri/dist/onnxruntime to ${folder}, or keep kugiri out of the bundle`
      : "Install kugiri again, or deploy that whole folder";
    const reason = `The parser needs ONNX Runtime, and ${join(folder, missing)} is missing`;
    throw new KugiriError(
      "runtime-failed",
      `${reason}. ${advice}. For words alone, kugiri/tokenizer needs no runtime.`,
    );
  }
  const loader = pathToFileURL(join(folder, LOADER)).href;
  const runtime: typeof import("onnxruntime-common") = await import(
    /* @vite-ignore */ /* webpackIgnore: true */ loader
  );
  runtime.env.wasm.numThreads = 1;
  if (IS_BUNDLED) runtime.env.wasm.wasmBinary ??= readFileSync(join(folder, WASM));
  return runtime;
}
