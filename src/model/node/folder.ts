/** The files of a model folder on disk. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { KugiriError } from "../../document/errors.js";
import { READY } from "../../io/package-files.js";
import { badFile, type ManifestReader, type ModelFiles } from "../files.js";
import { MANIFEST } from "../folder-layout.js";
import type { ComponentEntry } from "../manifest.js";
import { readyModels, unknownModel } from "./find.js";
import { pathOf } from "./paths.js";

export interface FolderFiles extends ModelFiles {
  folder: string;
  /** Whether it is one of the package's models, and so public. */
  ready: boolean;
}

/** `name` is a ready model's, or else a folder's. */
export async function openFolder(name: string, readManifest: ManifestReader): Promise<FolderFiles> {
  const ready = (await readyModels()).includes(name);
  const folder = ready ? join(READY, name) : name;
  if (!existsSync(folder)) throw await unknownModel(name);
  const bytes = await readFile(join(folder, MANIFEST)).catch(() => {
    throw new KugiriError("model-damaged", `${name} is not a model folder, or is damaged: it has no ${MANIFEST}.`);
  });
  const absolute = resolve(folder);

  /** In one step: a read in pieces would wait, after each, for all else that this thread does to start. */
  function contentsOf(component: ComponentEntry, file: string): Uint8Array<ArrayBuffer> | undefined {
    try {
      return readFileSync(pathOf(absolute, component, file));
    } catch {
      return undefined;
    }
  }

  const files: FolderFiles = {
    name,
    folder,
    ready,
    manifest: readManifest(bytes, name),
    read: async (component, file) => contentsOf(component, file),
    readSync(component, file) {
      const contents = contentsOf(component, file);
      if (contents && createHash("sha256").update(contents).digest("hex") === component.files[file]?.sha256)
        return contents;
      throw badFile(files, component, file, contents);
    },
  };
  return files;
}
