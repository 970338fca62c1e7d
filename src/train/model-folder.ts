/** Writes model folders so that a kill leaves the old model or the new one, never half of one. */
import { existsSync } from "node:fs";
import { copyFile, mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { KugiriError } from "../document/errors.js";
import { type ComponentEntry, MANIFEST, type Manifest } from "../model/manifest.js";
import { hashFile } from "./corpus.js";

/** Refuses a finished model unless `overwrite` is set, and anything else that is not an empty folder always. */
export async function checkOut(out: string, overwrite: boolean, mark = MANIFEST): Promise<void> {
  if (existsSync(join(out, mark))) {
    if (overwrite) return;
    throw new KugiriError("out-taken", `${out} holds a finished model. Pass --overwrite, or choose another --out.`);
  }
  if (existsSync(out) && (await readdir(out).catch(() => [out])).length) {
    throw new KugiriError("out-taken", `${out} exists and is not a model or an empty folder. Choose another --out.`);
  }
}

/** Copies a component's files into its folder, and lists them for the manifest. */
export async function copyComponent(from: string, to: string, files: string[]): Promise<ComponentEntry["files"]> {
  await mkdir(to, { recursive: true });
  const listed: ComponentEntry["files"] = {};
  for (const file of files) {
    await copyFile(join(from, file), join(to, file));
    listed[file] = { bytes: (await stat(join(to, file))).size, sha256: await hashFile(join(to, file)) };
  }
  return listed;
}

export function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  return writeFile(join(folder, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Moves the finished `draft` to `out`. Both are on one file system. */
export async function publish(draft: string, out: string): Promise<void> {
  const replaced = `${draft}.replaced`;
  await rm(replaced, { recursive: true, force: true });
  if (existsSync(out)) await rename(out, replaced);
  await rename(draft, out);
  await rm(replaced, { recursive: true, force: true });
}
