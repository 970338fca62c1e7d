import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { packageFile } from "../io/package-files.js";
import type { LoadOptions } from "../model/node/load.js";
import { openSource } from "../model/node/source.js";
import type { ParseFlags } from "./parse-flags.js";

/**
 * A hash of all that a command writes by, besides its input. Every flag counts unless it is named here, and a flag that
 * names a model or a dictionary counts by what that holds. A manifest has the hash of each of its model's files.
 */
export async function outputKey(flags: ParseFlags, { dictionary }: LoadOptions, engine: object): Promise<string> {
  const { out: _out, threads: _threads, model, add = [], ...others } = flags;
  const manifestOf = async (name: string): Promise<unknown> => (await openSource(name)).manifest;
  const settings = {
    ...others,
    model: await manifestOf(model),
    add: await Promise.all(add.map(async ([layer, lender]) => [layer, lender && (await manifestOf(lender))])),
    dictionary,
    version: JSON.parse(await readFile(packageFile("package.json"), "utf8")).version,
    ...engine,
  };
  const inOrder = Object.entries(settings).sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash("sha256").update(JSON.stringify(inOrder)).digest("hex");
}
