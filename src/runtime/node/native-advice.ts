import { isNonGlibcLinuxSync } from "detect-libc";
import { requireInstalled } from "../../io/package-files.js";
import { telemetryIsOff } from "./telemetry.js";

/** Where `onnxruntime-node` has a binary. Those for Linux need glibc. */
const PLATFORMS = ["linux-x64", "linux-arm64", "darwin-arm64", "win32-x64", "win32-arm64"];

/** Its install script only fetches CUDA files, which kugiri does not use. */
const INSTALL = "npm install --save-optional --ignore-scripts onnxruntime-node";

export interface Machine {
  /** As in `linux-x64`. */
  platform: string;
  musl: boolean;
  /** Whether `onnxruntime-node` is there to be loaded. */
  installed: boolean;
  telemetryOff: boolean;
}

/** What to tell a user whose parse runs on WebAssembly. Undefined where no native runtime can be had. */
export function nativeRuntimeAdvice(machine: Machine = thisMachine()): string | undefined {
  if (machine.musl || !PLATFORMS.includes(machine.platform)) return undefined;
  const slow = "so kugiri runs more slowly, on WebAssembly.";
  if (!machine.installed) return `onnxruntime-node is missing, ${slow} To add it beside kugiri: ${INSTALL}`;
  if (!machine.telemetryOff) {
    return `The telemetry of onnxruntime-node may be on, ${slow} To use it, start with ORT_DISABLE_TELEMETRY=1 set.`;
  }
  return `onnxruntime-node cannot load, ${slow} To see why: node -e "require('onnxruntime-node')"`;
}

function thisMachine(): Machine {
  return {
    platform: `${process.platform}-${process.arch}`,
    musl: isNonGlibcLinuxSync(),
    installed: isInstalled(),
    telemetryOff: telemetryIsOff(),
  };
}

function isInstalled(): boolean {
  try {
    return Boolean(requireInstalled.resolve("onnxruntime-node"));
  } catch {
    return false;
  }
}
