/**
 * The native build of ONNX Runtime reports its use to its maker, unless the process's real environment forbids that
 * when the build starts. `process.env` is that environment only on Node's main thread: in a worker, and in Bun, it is a
 * copy that native code never sees.
 */
import { readFileSync } from "node:fs";
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";
import { requireInstalled } from "../../io/package-files.js";

const VARIABLE = "ORT_DISABLE_TELEMETRY";
/** Tells the workers that start later, and other copies of kugiri, that the variable was set in time. */
const SET_IN_TIME = "kugiri: telemetry is off";

function nativeRuntimeIsLoaded(): boolean {
  return Object.keys(requireInstalled.cache).some((file) => file.endsWith("onnxruntime_binding.node"));
}

/** Only Linux can show the environment that the process began with. */
function startedWithVariable(): boolean {
  try {
    return readFileSync("/proc/self/environ", "latin1").split("\0").includes(`${VARIABLE}=1`);
  } catch {
    return false;
  }
}

// Bun and Deno are not trusted to pass the value on. This runs on import, before the host starts the runtime itself.
if (isMainThread && !process.versions.bun && !process.versions.deno) {
  process.env[VARIABLE] = "1";
  if (!nativeRuntimeIsLoaded()) setEnvironmentData(SET_IN_TIME, true);
}

export function telemetryIsOff(): boolean {
  return (getEnvironmentData(SET_IN_TIME) === true || startedWithVariable()) && process.env[VARIABLE] === "1";
}
