import { setFlagsFromString } from "node:v8";
import type { Conversion } from "../batch/conversion.js";
import { hasFields, textModeOf } from "../batch/entries.js";
import { checkFormat, type Format, neededLayers } from "../batch/output.js";
import type { Pool } from "../batch/pool.js";
import { KugiriError } from "../document/errors.js";
import type { AddedLayer } from "../layers/layers.js";
import type { LoadOptions } from "../model/node/load.js";
import type { Parser } from "../model/parser.js";
import { hasNativeRuntime } from "../runtime/node/onnx-runtime.js";
import { withPool, writeOutput } from "./convert-files.js";
import type { ModelFlags, ParseFlags } from "./parse-flags.js";
import { newPool, threadsOf } from "./parse-setup.js";
import { note } from "./terminal.js";

export async function parse(files: string[], flags: ParseFlags): Promise<void> {
  if (flags.keepTree && flags.input !== "conllu") {
    throw new KugiriError("bad-input", "--keep-tree needs a tree to keep. Add --input conllu.");
  }
  if (flags.rows && flags.format !== "csv") {
    throw new KugiriError("bad-input", `--rows is for tables, and not for --format ${flags.format}. Use --format csv.`);
  }
  const pool = newPool(flags);
  await withPool(pool, files, flags, (atHand, options) => parseWith(pool, files, atHand, options));
}

/** Call it once the code has loaded: after a change of flag, V8 rejects the compiled form of Node's own modules. */
function tuneEngine(threads: number): void {
  // Each thread has a heap, and heaps that grow freely would pass the memory that the docs promise.
  setFlagsFromString("--heap-growing-percent=50");
  // V8's own threads take their time from ours, which keep every core busy.
  setFlagsFromString("--no-parallel-scavenge");
  if (!process.versions.node.startsWith("20.")) return;
  // Node 20 soon optimises code that runs once a sentence, at more cost than gain. Later versions have no such flag.
  setFlagsFromString("--interrupt-budget=1000000");
  // While the model's files are read, V8 would take the pause to collect a heap that holds no garbage yet.
  setFlagsFromString("--no-incremental-marking-task");
  // With more threads, the young heaps stay small too.
  if (threads > 2) setFlagsFromString("--semi-space-growth-factor=1");
  // Words outlive a collection but not their batch, and would be made in the old heap, which is slow to clear.
  setFlagsFromString("--no-allocation-site-pretenuring");
}

/** Opens the components, and says if a quicker runtime could be installed. */
export async function readyToParse(parser: Parser, flags: ModelFlags, add: AddedLayer[]): Promise<void> {
  if (!hasNativeRuntime()) {
    const advice = (await import("../runtime/node/native-advice.js")).nativeRuntimeAdvice();
    if (advice) note(advice);
  }
  tuneEngine(threadsOf(flags));
  await parser.parseAll([], { add });
}

async function parseWith(pool: Pool<Parser>, files: string[], flags: ParseFlags, options: LoadOptions): Promise<void> {
  const { model, input: mode, keepTree, offsets, lemma, rows } = flags;
  const parser = await pool.open({ model, options }, note);
  const format = flags.format ?? defaultFormat(parser, flags);
  await checkFormat(format, parser.layers);
  const add = [...(flags.add?.map(([layer]) => layer) ?? []), ...neededLayers(format, rows)];
  if (mode === "roles") add.push("roles");
  const conversion: Conversion = { mode: textModeOf(mode), format, add, keepTree, offsets, lemma, rows };
  await readyToParse(parser, flags, add);
  // The two runtimes round differently.
  await writeOutput(pool, files, flags, {
    conversion,
    layers: parser.layers,
    options,
    engine: { native: hasNativeRuntime() },
  });
}

function defaultFormat(parser: Parser, { input, out }: ParseFlags): Format {
  if (hasFields(input)) return "json";
  if (input === "roles") return "roles";
  if (process.stdout.isTTY && out === undefined) return "tree";
  return input === "brackets" || parser.manifest.components[0].task === "constituency" ? "brackets" : "conllu";
}
