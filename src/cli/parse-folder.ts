/** `parse --out`: one output file for each input file, with progress and resume. */
import { createHash } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { appendFile, mkdir, readdir, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { KugiriError } from "../document/errors.js";
import { note, progressBar } from "./progress.js";

/** A line for each output begun: its name, a tab, and a hash of its input's size and time and of the settings. */
const LEDGER = ".kugiri-done";

interface Work {
  extension: string;
  /** All that the output depends on besides its input. */
  settings: unknown;
  output: (files: string[]) => AsyncIterable<string>;
}

interface Task {
  file: string;
  /** Of the output, under the output folder. */
  name: string;
}

export async function parseInto(out: string, paths: string[], { extension, settings, output }: Work): Promise<void> {
  if (!paths.length) throw new KugiriError("no-files", "--out needs files or folders to read. For stdin, use > FILE.");
  await mkdir(out, { recursive: true });
  const ledger = await readFile(join(out, LEDGER), "utf8").catch(() => "");
  const stamps = new Map(ledger.split("\n").map((line) => [line.slice(0, -65), line.slice(-64)]));
  const tasks = await listTasks(paths, await realpath(out), extension, stamps);
  const recipe = createHash("sha256").update(JSON.stringify(settings));
  const bar = progressBar("{bar} {value}/{total} files | {eta_formatted} left");
  const count = { parsed: 0, kept: 0, failed: 0 };
  bar.start(tasks.length, 0);
  for (const [index, { file, name }] of tasks.entries()) {
    const [target, partial] = [join(out, name), join(out, dirname(name), `.${basename(name)}.partial`)];
    try {
      const { size, mtimeMs } = await stat(file);
      const stamp = recipe.copy().update(`${size} ${mtimeMs}`).digest("hex");
      if (existsSync(target) && !stamps.has(name)) {
        throw new KugiriError("out-taken", `${target} exists and kugiri did not write it. Move it away.`, { file });
      }
      if (existsSync(target) && stamps.get(name) === stamp) count.kept++;
      else {
        await mkdir(dirname(target), { recursive: true });
        await rm(target, { force: true });
        await appendFile(join(out, LEDGER), `${name}\t${stamp}\n`);
        await pipeline(output([file]), createWriteStream(partial));
        await rename(partial, target);
        count.parsed++;
      }
    } catch (error) {
      if (!(error instanceof KugiriError || (error as NodeJS.ErrnoException).syscall)) throw error;
      count.failed++;
      await rm(partial, { force: true }).catch(() => {});
      bar.stop();
      note(error instanceof KugiriError ? error.message : `${file}: ${(error as Error).message}`);
      bar.start(tasks.length, index);
    }
    bar.update(index + 1);
  }
  bar.stop();
  note(`Parsed ${count.parsed} of ${tasks.length} files; ${count.kept} already done, ${count.failed} failed.`);
  if (count.failed) process.exitCode = 1;
}

/** A folder gives its files at any depth, without hidden ones and earlier output. No two get the same output. */
async function listTasks(
  paths: string[],
  out: string,
  extension: string,
  written: Map<string, string>,
): Promise<Task[]> {
  const found = new Map<string, { file: string; path: string }>();
  for (const given of paths) {
    const folder = (await stat(given).catch(() => undefined))?.isDirectory();
    if (!folder) found.set(resolve(given), { file: given, path: basename(given) });
    const root = folder ? await realpath(given) : "";
    for (const path of folder ? (await readdir(given, { recursive: true })).sort() : []) {
      const full = join(root, path);
      const ours =
        written.has(relative(out, full)) || (out !== root && out.startsWith(root) && full.startsWith(out + sep));
      if (ours || path.split(sep).some((part) => part.startsWith("."))) continue;
      if ((await stat(full).catch(() => undefined))?.isDirectory()) continue;
      found.set(resolve(given, path), { file: join(given, path), path });
    }
  }
  // Where names clash, they keep first their own extension and then their folders.
  const files = [...found.values()];
  const shared = sharedFolder([...found.keys()]);
  const namings = [
    ({ path }: (typeof files)[0]) => path.replace(/\.gz$/i, "").replace(/(?<=[^/\\])\.\w+$/, ""),
    ({ path }: (typeof files)[0]) => path,
    ({ file }: (typeof files)[0]) => relative(shared, resolve(file)),
  ];
  const names = namings.map((naming) => files.map((each) => `${naming(each)}.${extension}`));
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

function sharedFolder(files: string[]): string {
  let folder = dirname(files[0] ?? "");
  for (const file of files) while (relative(folder, file).startsWith(`..${sep}`)) folder = dirname(folder);
  return folder;
}
