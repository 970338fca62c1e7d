/** Which files `parse --out` reads, and what it calls their outputs. */
import { realpath, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { filesUnder } from "../io/folder-files.js";

export interface Task {
  file: string;
  /** Of the output, under the output folder. */
  name: string;
}

/**
 * A folder gives its files at any depth, without hidden ones and earlier output. No two get the same output. With no
 * `extension`, each keeps its own.
 */
export async function listTasks(
  paths: string[],
  out: string,
  extension: string | undefined,
  written: ReadonlyMap<string, unknown>,
  wanted = /(?:)/,
): Promise<Task[]> {
  const found = new Map<string, { file: string; path: string }>();
  for (const given of paths) {
    const folder = (await stat(given).catch(() => undefined))?.isDirectory();
    const earlier = written.has(relative(out, await realpath(given).catch(() => given)));
    if (!folder && !earlier) found.set(resolve(given), { file: given, path: basename(given) });
    if (!folder) continue;
    const readsOut = isWithin(await realpath(given), out);
    for (const { path, realPath } of await filesUnder(given)) {
      if (!wanted.test(path)) continue;
      if (written.has(relative(out, realPath)) || (!readsOut && isWithin(realPath, out))) continue;
      found.set(resolve(given, path), { file: join(given, path), path });
    }
  }
  // Where names clash, they keep first their own extension and then their folders.
  const files = [...found.values()];
  const shared = sharedFolder([...found.keys()]);
  const own = extension ? /(?<=[^/\\])\.\w+$/ : "";
  const namings = [
    ({ path }: (typeof files)[0]) => path.replace(/\.gz$/i, "").replace(own, ""),
    ({ path }: (typeof files)[0]) => path,
    ({ file }: (typeof files)[0]) => relative(shared, resolve(file)),
  ];
  const names = namings.map((naming) => files.map((each) => naming(each) + (extension ? `.${extension}` : "")));
  const tallies = names.map((list) => {
    const counts = new Map<string, number>();
    for (const name of list) counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
    return counts;
  });
  const clear = (name: string, level: number): boolean =>
    tallies[level].get(name.toLowerCase()) === 1 && !found.has(resolve(out, name));
  const tasks = files.map(({ file }, index) => {
    const level = names.findIndex((list, each) => each === names.length - 1 || clear(list[index], each));
    return { file, name: names[level][index] };
  });
  const distinct = new Set(tasks.map(({ name }) => name)).size === tasks.length;
  return distinct ? tasks : tasks.map(({ file }, index) => ({ file, name: names[2][index] }));
}

function isWithin(path: string, folder: string): boolean {
  return (path + sep).startsWith(join(folder, sep));
}

function sharedFolder(files: string[]): string {
  let folder = dirname(files[0] ?? "");
  for (const file of files) while (relative(folder, file).startsWith(`..${sep}`)) folder = dirname(folder);
  return folder;
}
