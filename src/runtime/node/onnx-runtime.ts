/** ONNX Runtime in Node: the native build if it can be had and is safe, and else the WebAssembly one. */
import { isMainThread } from "node:worker_threads";
import { requireInstalled } from "../../io/package-files.js";
import type { Runtime } from "../onnx-network.js";
import { telemetryIsOff } from "./telemetry.js";

export interface RuntimeOptions {
  /**
   * Lets a worker thread use the native runtime, which is faster. Set it only if nothing terminates
   * the worker while it parses: the runtime would then throw a C++ exception, which aborts the whole process.
   */
  nativeInWorker?: boolean;
}

let native: Runtime | false | undefined;

/** `onnxruntime-node` is optional: its installer fails offline, and it has no binary for some platforms. */
export function hasNativeRuntime({ nativeInWorker }: RuntimeOptions = {}): boolean {
  if (!isMainThread && nativeInWorker !== true) return false;
  try {
    native ??= telemetryIsOff() && requireInstalled("onnxruntime-node");
  } catch {
    native = false;
  }
  return Boolean(native);
}

export async function loadRuntime(options?: RuntimeOptions): Promise<Runtime> {
  if (hasNativeRuntime(options)) return native as Runtime;
  const { loadWasmRuntime } = await import("./wasm-runtime.js");
  return loadWasmRuntime();
}
