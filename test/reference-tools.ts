import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** The Python of the test environment, which has the back end's packages and `udtools`. */
export const python: string = resolve(process.env.KUGIRI_PYTHON ?? join(import.meta.dirname, "../.venv/bin/python"));

function runTool(name: string, options: string[], texts: string[]): { status: number | null; output: string } {
  const folder = mkdtempSync(join(tmpdir(), "kugiri-"));
  try {
    const files = texts.map((_, index) => join(folder, `${index}.conllu`));
    for (const [index, file] of files.entries()) writeFileSync(file, texts[index]);
    const tool = join(dirname(python), name);
    const { error, status, stdout, stderr } = spawnSync(tool, [...options, ...files], { encoding: "utf8" });
    if (error)
      throw new Error(`cannot run ${tool}; set up the tests as the README says, or set KUGIRI_PYTHON`, {
        cause: error,
      });
    return { status, output: stdout + stderr };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** What `udeval` prints for two CoNLL-U texts: percentages with two decimals, by metric. */
export function udeval(
  gold: string,
  system: string,
): Record<string, { precision: number; recall: number; f1: number }> {
  const { status, output } = runTool("udeval", ["--verbose"], [gold, system]);
  if (status !== 0) throw new Error(`udeval failed:\n${output}`);
  const rows = [...output.matchAll(/^(\w+) *\| *([\d.]+) \| *([\d.]+) \| *([\d.]+) /gm)];
  return Object.fromEntries(
    rows.map(([, name, precision, recall, f1]) => [name, { precision: +precision, recall: +recall, f1: +f1 }]),
  );
}

/** The report of `udvalidate --level 2` on a CoNLL-U text that it refuses, or "" for a valid one. */
export function udvalidate(conllu: string): string {
  const { status, output } = runTool("udvalidate", ["--lang", "ud", "--level", "2"], [conllu]);
  return status === 0 ? "" : output || `udvalidate ended with status ${status}`;
}
