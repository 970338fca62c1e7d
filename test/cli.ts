import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";
import { python } from "./reference-tools.js";

export const root = resolve(import.meta.dirname, "..");
export const main = resolve(root, "dist/bin/kugiri.js");
export const environment = { ...process.env, KUGIRI_PYTHON: python, OMP_NUM_THREADS: "1" };

/** Starts the built command line. */
export function start(args: string[], cwd?: string) {
  return spawn(process.execPath, [main, ...args], { cwd, env: environment });
}

export async function kugiri(args: string[], input: string | Uint8Array = "", cwd?: string) {
  const child = start(args, cwd);
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, status };
}

/** A folder that lasts until the tests of the calling file end. Call it outside any test. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "kugiri-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
