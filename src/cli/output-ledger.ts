/** What `parse --out` has written to a folder: a JSON line for each output. */
import { appendFile, readFile } from "node:fs/promises";
import { join } from "node:path";

const LEDGER = ".kugiri-done";

export interface LedgerEntry {
  /** Of the output, under the folder. */
  name: string;
  /** The input's path from the folder. */
  input: string;
  /** A hash of the output as it was written. A ledger from an earlier release has none. */
  output?: string;
  /** A hash of all that the output depends on. */
  stamp: string;
}

/** By output name. A line that a kill cut short counts for nothing. */
export async function readLedger(folder: string): Promise<Map<string, LedgerEntry>> {
  const lines = (await readFile(join(folder, LEDGER), "utf8").catch(() => "")).split("\n");
  const whole = lines.filter((line) => /"stamp":"\w+"}$/.test(line)).map((line): LedgerEntry => JSON.parse(line));
  return new Map(whole.map((entry) => [entry.name, entry]));
}

export function addToLedger(folder: string, { name, input, output, stamp }: LedgerEntry): Promise<void> {
  return appendFile(join(folder, LEDGER), `\n${JSON.stringify({ name, input, output, stamp })}`);
}
