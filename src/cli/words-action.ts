import { availableParallelism } from "node:os";
import { TOKENIZING } from "../batch/engines.js";
import { hasFields, textModeOf } from "../batch/entries.js";
import { checkFormat } from "../batch/output.js";
import { Pool } from "../batch/pool.js";
import { withPool, writeOutput } from "./convert-files.js";
import type { WordsFlags } from "./parse-flags.js";

/** One thread reads and writes for all, and cannot keep more than about this many busy. */
const DEFAULT_THREADS = 16;
/** What one read of a file gives. The tokenizer gains nothing from a batch but fewer messages between threads. */
const BATCH_CHARACTERS = 32_000;

export function words(files: string[], given: WordsFlags): Promise<void> {
  const threads = given.threads ?? Math.min(DEFAULT_THREADS, availableParallelism());
  const pool = new Pool(TOKENIZING, threads);
  return withPool(pool, files, given, async (flags, options) => {
    const { model, input, offsets, lemma, sentences, format = hasFields(input) ? "json" : "mecab" } = flags;
    const { layers } = await pool.open({ model, options, onlyEdges: format === "words" });
    await checkFormat(format, layers);
    const byLine = !sentences && (input === "text" || hasFields(input));
    await writeOutput(pool, files, flags, {
      conversion: { mode: textModeOf(input), format, add: [], offsets, lemma, byLine },
      layers,
      options,
      engine: { command: "words" },
      batchCharacters: BATCH_CHARACTERS,
    });
  });
}
