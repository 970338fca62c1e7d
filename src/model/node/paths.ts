/** Where on disk the files of a model lie. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { READY } from "../../io/package-files.js";
import type { ComponentEntry } from "../manifest.js";

/** While a model is rewritten, its new files wait in this folder, each under its checksum. */
export const STAGED = ".staged";

export function stagedPath(folder: string, sha256: string, task: string, file: string): string {
  // A manifest is not trusted to hold only a checksum there.
  return join(folder, STAGED, sha256.replace(/\W/g, ""), task, file);
}

/**
 * The component's own file in the model's `folder`, or else that of the ready model that it shares. Where that is not
 * installed, as in a bundle, its folder may stand beside the model's, as on a site.
 */
export function pathOf(folder: string, { task, files }: ComponentEntry, file: string): string {
  const own = join(folder, task, file);
  if (!files[file]) return own;
  const { sha256, from } = files[file];
  const staged = stagedPath(folder, sha256, task, file);
  if (existsSync(staged)) return staged;
  if (!from || existsSync(own)) return own;
  const ready = join(READY, from, task, file);
  return existsSync(ready) ? ready : join(folder, "..", from, task, file);
}
