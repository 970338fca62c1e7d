import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { IS_BUNDLED, packageFile } from "./package-files.js";

/**
 * The folder of ONNX Runtime's WebAssembly build: the package's, or else a copy beside a bundle. Its path is spelled
 * out for tracers, in a module that the tokenizer does not import.
 */
export function runtimeFolder(): string {
  if (!IS_BUNDLED) return join(fileURLToPath(import.meta.url), "../../onnxruntime");
  return [packageFile("dist/onnxruntime")].find(existsSync) ?? packageFile("onnxruntime");
}
