/** Writes model folders so that a kill leaves the old model or the new one, never half of one. */
import { constants, existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { KugiriError } from "../../document/errors.js";
import { type ComponentEntry, MANIFEST, type Manifest } from "../../model/manifest.js";
import { hashFile } from "../cache.js";

/** A kind of folder that training makes: the file that marks it, and which other files are its own. */
export interface FolderKind {
  mark: string;
  files(marked: Record<string, unknown>): string[];
}

const MODEL: FolderKind = {
  mark: MANIFEST,
  files: (marked) =>
    (marked as Manifest).components.flatMap(({ task, files }) => [
      task,
      ...Object.keys(files).map((file) => join(task, file)),
    ]),
};

/** Lets through an empty folder or, with `overwrite`, a finished model that holds nothing but its own files. */
export async function checkOut(out: string, overwrite: boolean, { mark, files } = MODEL): Promise<void> {
  if (!existsSync(out)) return;
  const refuse = (reason: string): KugiriError =>
    new KugiriError("out-taken", `${out} ${reason} choose another --out.`);
  if (!existsSync(join(out, mark))) {
    if ((await readdir(out).catch(() => [out])).length)
      throw refuse("exists and is not a model or an empty folder, so");
    return;
  }
  if (!overwrite) throw refuse("holds a finished model. Pass --overwrite, or");
  const own = await readFile(join(out, mark), "utf8")
    .then((text) => new Set([mark, ...files(JSON.parse(text))]))
    .catch(() => Promise.reject(refuse(`has a damaged ${mark}, so its own files are unknown. Delete it, or`)));
  const foreign = (await readdir(out, { recursive: true })).find(
    (file) => !own.has(file) && basename(file) !== ".DS_Store",
  );
  if (foreign) throw refuse(`holds ${foreign}, which is not part of the model and would be lost. Move it, or`);
}

/** Copies a component's files into its folder, and lists them for the manifest. Their paths start at `from`. */
export async function copyComponent(from: string, to: string, files: string[]): Promise<ComponentEntry["files"]> {
  await mkdir(to, { recursive: true });
  const listed: ComponentEntry["files"] = {};
  for (const path of files) {
    const file = basename(path);
    await copyFile(resolve(from, path), join(to, file), constants.COPYFILE_FICLONE);
    listed[file] = { bytes: (await stat(join(to, file))).size, sha256: await hashFile(join(to, file)) };
  }
  return listed;
}

export function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  return writeFile(join(folder, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Moves the finished `draft` to `out`. Both are on one file system. `out` may have changed since training began. */
export async function publish(draft: string, out: string, overwrite = false, kind = MODEL): Promise<void> {
  await checkOut(out, overwrite, kind);
  const replaced = `${draft}.replaced`;
  await rm(replaced, { recursive: true, force: true });
  if (existsSync(out)) await rename(out, replaced);
  await rename(draft, out);
  await rm(replaced, { recursive: true, force: true });
}
