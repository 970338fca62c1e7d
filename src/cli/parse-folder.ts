/** `parse --out`: one output file for each input file, with progress and resume. */
import { createHash, randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { KugiriError } from "../document/errors.js";
import { sha256OfFile } from "../io/checksum.js";
import { withTreeLock } from "../io/tree-lock.js";
import { addToLedger, type LedgerEntry, readLedger } from "./output-ledger.js";
import { listTasks, type Task } from "./output-names.js";
import { progressBar } from "./progress.js";
import { note } from "./terminal.js";

interface Work {
  /** Of the outputs. With none, each has that of its input. */
  extension?: string;
  /** Which of a folder's files to read, by name. The default is all. */
  wanted?: RegExp;
  /** Changes with all that an output depends on besides its input. */
  key: string;
  output: (files: string[]) => AsyncIterable<string | Uint8Array>;
}

export async function parseInto(out: string, paths: string[], work: Work): Promise<void> {
  if (!paths.length) throw new KugiriError("no-files", "--out needs files or folders to read. For stdin, use > FILE.");
  await withTreeLock(out, () => parseAll(out, paths, work));
}

async function parseAll(out: string, paths: string[], work: Work): Promise<void> {
  const ledger = await readLedger(out);
  const tasks = await listTasks(paths, await realpath(out), work.extension, ledger, work.wanted);
  const bar = progressBar("{bar} {value}/{total} files | {eta_formatted} left");
  const count = { parsed: 0, kept: 0, failed: 0 };
  bar.start(tasks.length, 0);
  for (const [index, task] of tasks.entries()) {
    try {
      count[await parseOne(task, out, ledger.get(task.name), work)]++;
    } catch (error) {
      bar.stop();
      if (!(error instanceof KugiriError || (error as NodeJS.ErrnoException).syscall)) throw error;
      count.failed++;
      note(error instanceof KugiriError ? error.message : `${task.file}: ${(error as Error).message}`);
      bar.start(tasks.length, index);
    }
    bar.update(index + 1);
  }
  bar.stop();
  note(`Parsed ${count.parsed} of ${tasks.length} files; ${count.kept} already done, ${count.failed} failed.`);
  if (count.failed) process.exitCode = 1;
}

async function parseOne(
  { file, name }: Task,
  out: string,
  earlier: LedgerEntry | undefined,
  work: Work,
): Promise<"parsed" | "kept"> {
  const root = await realpath(out);
  const target = join(out, name);
  const input = relative(root, await realpath(file));
  const stamp = await stampOf(file, work.key);
  const taken = (reason: string): KugiriError => new KugiriError("out-taken", `${target} ${reason}`, { file });
  const foreign = "exists and kugiri did not write it. Move it away.";
  if (existsSync(target)) {
    if (!earlier) throw taken(foreign);
    if (earlier.input !== input) {
      throw taken(`is the output of ${resolve(root, earlier.input)}. Delete it, or choose another --out.`);
    }
    const intact = earlier.output === (await sha256OfFile(target));
    if (intact && earlier.stamp === stamp) return "kept";
    // An emptied file holds nobody's work.
    if (!intact && (await stat(target)).size > 0) {
      const doubt = earlier.output
        ? "was changed after kugiri wrote it"
        : "is from an earlier kugiri, and may be edited";
      throw taken(`${doubt}, so it stays as it is. Move or delete it to parse again.`);
    }
    // It goes first, so that neither a failure nor a kill leaves an outdated output.
    await rm(target);
  }
  const partial = join(dirname(target), `.${basename(name)}.partial`);
  await mkdir(dirname(target), { recursive: true });
  try {
    await pipeline(work.output([file]), createWriteStream(partial));
    const output = await sha256OfFile(partial);
    if (existsSync(target)) throw taken(foreign);
    // In this order, a kill never leaves an output that the ledger lacks.
    await addToLedger(out, { name, input, output, stamp });
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true }).catch(() => {});
  }
  return "parsed";
}

/** Of the bytes, since copying and unpacking can keep a changed file's size and time. A pipe is always new. */
async function stampOf(file: string, key: string): Promise<string> {
  const content = (await stat(file)).isFile() ? await sha256OfFile(file) : randomUUID();
  return createHash("sha256").update(key).update(content).digest("hex");
}
