/** One writer to a whole tree of folders, for a run that writes at any depth. */
import { readdir, realpath } from "node:fs/promises";
import { dirname, join } from "node:path";
import { KugiriError } from "../document/errors.js";
import { isLocked, withFolderLock } from "./lock.js";

/**
 * `withFolderLock`, which also refuses to run while a folder above or below is held. Each run takes its own lock before
 * it looks for others, so of two that start together at least one sees the other.
 */
export function withTreeLock<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  return withFolderLock(folder, async () => {
    const root = await realpath(folder);
    for (const other of [...foldersAbove(root), ...(await foldersBelow(root))]) {
      if (!(await isLocked(other))) continue;
      const reason = `another kugiri run is writing to ${other}. Wait for it to end, or choose a folder apart from it.`;
      throw new KugiriError("folder-locked", reason, { file: folder });
    }
    return work();
  });
}

function foldersAbove(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [] : [parent, ...foldersAbove(parent)];
}

async function foldersBelow(root: string): Promise<string[]> {
  const folders = [root];
  // It grows as folders are found.
  for (const folder of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
    }
  }
  return folders.slice(1);
}
