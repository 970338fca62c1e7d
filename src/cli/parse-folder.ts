/** `parse --out`: one output file for each input file, with progress and resume. */
import { createHash } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { appendFile, mkdir, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { KugiriError } from "../document/errors.js";
import { listTasks } from "./output-names.js";
import { note, progressBar } from "./progress.js";

/** A JSON line for each output: its name, its input's path from here, and a hash of all that it depends on. */
const LEDGER = ".kugiri-done";

interface Work {
  extension: string;
  /** All that the output depends on besides its input. */
  settings: unknown;
  output: (files: string[]) => AsyncIterable<string>;
}

export async function parseInto(out: string, paths: string[], { extension, settings, output }: Work): Promise<void> {
  if (!paths.length) throw new KugiriError("no-files", "--out needs files or folders to read. For stdin, use > FILE.");
  await mkdir(out, { recursive: true });
  const root = await realpath(out);
  const ledger = await readLedger(join(out, LEDGER));
  const tasks = await listTasks(paths, root, extension, ledger);
  const recipe = createHash("sha256").update(JSON.stringify(settings));
  const bar = progressBar("{bar} {value}/{total} files | {eta_formatted} left");
  const count = { parsed: 0, kept: 0, failed: 0 };
  bar.start(tasks.length, 0);
  for (const [index, { file, name }] of tasks.entries()) {
    const [target, partial] = [join(out, name), join(out, dirname(name), `.${basename(name)}.partial`)];
    try {
      const { size, mtimeMs } = await stat(file);
      const input = relative(root, await realpath(file));
      const stamp = recipe.copy().update(`${input} ${size} ${mtimeMs}`).digest("hex");
      const earlier = existsSync(target) ? (ledger.get(name) ?? null) : undefined;
      if (earlier === null) {
        throw new KugiriError("out-taken", `${target} exists and kugiri did not write it. Move it away.`, { file });
      }
      if (earlier && earlier.input !== input) {
        const reason = `${target} is the output of ${resolve(root, earlier.input)}. Delete it, or choose another --out.`;
        throw new KugiriError("out-taken", reason, { file });
      }
      if (earlier?.stamp === stamp) count.kept++;
      else {
        await mkdir(dirname(target), { recursive: true });
        await pipeline(output([file]), createWriteStream(partial));
        // In this order, a kill never leaves an output that the ledger describes wrongly.
        await rm(target, { force: true });
        await appendFile(join(out, LEDGER), `\n${JSON.stringify({ name, input, stamp })}`);
        await rename(partial, target);
        count.parsed++;
      }
    } catch (error) {
      if (!(error instanceof KugiriError || (error as NodeJS.ErrnoException).syscall)) throw error;
      count.failed++;
      await rm(partial, { force: true }).catch(() => {});
      bar.stop();
      if ((error as KugiriError).code === "unknown-encoding") throw error;
      note(error instanceof KugiriError ? error.message : `${file}: ${(error as Error).message}`);
      bar.start(tasks.length, index);
    }
    bar.update(index + 1);
  }
  bar.stop();
  note(`Parsed ${count.parsed} of ${tasks.length} files; ${count.kept} already done, ${count.failed} failed.`);
  if (count.failed) process.exitCode = 1;
}

/** By output name. A line that a kill cut short counts for nothing. */
async function readLedger(file: string): Promise<Map<string, { input: string; stamp: string }>> {
  const lines = (await readFile(file, "utf8").catch(() => "")).split("\n");
  const whole = lines.filter((line) => /"stamp":"\w+"}$/.test(line)).map((line) => JSON.parse(line));
  return new Map(whole.map((entry) => [entry.name, entry]));
}
