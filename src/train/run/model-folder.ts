/** Writes model folders so that a kill leaves the old model or the new one, never half of one. */
import { constants, existsSync } from "node:fs";
import { copyFile, mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { KugiriError } from "../../document/errors.js";
import { type ComponentEntry, type ListedFile, MANIFEST, type Manifest, SETTINGS } from "../../model/manifest.js";
import { migrate } from "../../model/migration.js";
import { hashFile } from "../cache.js";
import { readJson, writeJson } from "./run-folder.js";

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

export async function listFile(path: string): Promise<ListedFile> {
  return { bytes: (await stat(path)).size, sha256: await hashFile(path) };
}

/** Brings the settings in a draft's component or a run folder to the latest format. Returns the files that it wrote. */
export async function migrateFolder(folder: string): Promise<string[]> {
  const { settings, files } = migrate(await readJson(join(folder, SETTINGS)));
  const names = Object.keys(files);
  if (!names.length) return [];
  for (const name of names) await writeFile(join(folder, name), files[name]);
  await writeJson(join(folder, SETTINGS), settings);
  return [SETTINGS, ...names];
}

/** Copies a component's files into its folder, and lists them for the manifest. Their paths start at `from`. */
export async function copyComponent(from: string, to: string, files: string[]): Promise<ComponentEntry["files"]> {
  await mkdir(to, { recursive: true });
  const listed: ComponentEntry["files"] = {};
  for (const path of files) {
    const file = basename(path);
    await copyFile(resolve(from, path), join(to, file), constants.COPYFILE_FICLONE);
    listed[file] = await listFile(join(to, file));
  }
  return listed;
}

/** A kill leaves the old manifest or the new one. */
export async function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  const file = join(folder, MANIFEST);
  await writeFile(`${file}.partial`, `${JSON.stringify(manifest, null, 2)}\n`, { flush: true });
  await rename(`${file}.partial`, file);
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
