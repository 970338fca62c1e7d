/** Rewrites a model folder in place. It opens, with the same answers, wherever the work is stopped. */
import { existsSync } from "node:fs";
import { realpath, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { KugiriError } from "../document/errors.js";
import { writeWhole } from "../io/hub-cache.js";
import { withFolderLock } from "../io/lock.js";
import { readData, sha256 } from "../model/component.js";
import {
  type ComponentEntry,
  FORMAT_VERSION,
  isBinaryFile,
  MANIFEST,
  type Manifest,
  SETTINGS,
} from "../model/manifest.js";
import { readyModels } from "../model/node/find.js";
import { STAGED, stagedPath } from "../model/node/paths.js";
import { type FolderSource, openSource } from "../model/node/source.js";
import { writeManifest } from "./run/model-folder.js";

export interface UpgradeOptions {
  /** A ready model. The folder drops the binary files that this one has too. With none, the folder is made whole. */
  share?: string;
}

/** Returns whether the folder had to change. */
export async function upgradeModel(name: string, { share }: UpgradeOptions = {}): Promise<boolean> {
  const folder = resolve(name);
  if (!existsSync(join(folder, MANIFEST))) {
    throw new KugiriError(
      "unknown-model",
      `${name} is not a model folder: it has no ${MANIFEST}. Give a folder's path.`,
    );
  }
  const owner = share === undefined ? undefined : await openOwner(share, folder);
  return withFolderLock(folder, async () => {
    const source = Object.assign(await openSource(folder), { name });
    await settle(folder, source.manifest);
    const manifest: Manifest = { ...source.manifest, format: FORMAT_VERSION, components: [] };
    try {
      for (const component of source.manifest.components) {
        manifest.components.push(await upgradeComponent(source, component, owner));
      }
    } catch (error) {
      await settle(folder, source.manifest);
      throw error;
    }
    const changed = JSON.stringify(manifest) !== JSON.stringify(source.manifest);
    // This is the one step that changes the model: the new manifest names the staged files.
    if (changed) await writeManifest(folder, manifest);
    await settle(folder, manifest);
    for (const { task, files } of manifest.components) {
      for (const [file, { from }] of Object.entries(files))
        if (from) await rm(join(folder, task, file), { force: true });
    }
    return changed;
  });
}

async function openOwner(name: string, folder: string): Promise<FolderSource> {
  const ready = await readyModels();
  const owner = ready.includes(name) ? await openSource(name) : undefined;
  if (owner && (await realpath(owner.folder)) !== (await realpath(folder))) return owner;
  throw new KugiriError("unknown-model", `--share takes another ready model: one of ${ready.join(", ")}.`);
}

/** Stages the files that change, and returns the entry that lists them. */
async function upgradeComponent(
  source: FolderSource,
  component: ComponentEntry,
  owner?: FolderSource,
): Promise<ComponentEntry> {
  const files = { ...component.files };
  const { settings, files: binary } = await readData(source, component);
  const contents = new Map(Object.entries(binary));
  if ([...contents.keys()].some((file) => !files[file])) contents.set(SETTINGS, Buffer.from(JSON.stringify(settings)));
  const owned = owner?.manifest.components.find(({ task }) => task === component.task)?.files ?? {};
  for (const [file, bytes] of contents) {
    const listed = { bytes: bytes.length, sha256: await sha256(bytes as Uint8Array<ArrayBuffer>) };
    const shared = isBinaryFile(file) && owned[file]?.sha256 === listed.sha256 && !owned[file].from;
    if (!shared && (files[file]?.from || files[file]?.sha256 !== listed.sha256)) {
      await writeWhole(stagedPath(source.folder, listed.sha256, component.task, file), bytes);
    }
    files[file] = shared ? { ...listed, from: owner?.name } : listed;
  }
  return { ...component, files };
}

/** Moves the staged files that `manifest` lists to their places, and deletes any others. */
async function settle(folder: string, { components }: Manifest): Promise<void> {
  for (const { task, files } of components) {
    for (const [file, { sha256 }] of Object.entries(files)) {
      const staged = stagedPath(folder, sha256, task, file);
      if (existsSync(staged)) await rename(staged, join(folder, task, file));
    }
  }
  await rm(join(folder, STAGED), { recursive: true, force: true });
}
