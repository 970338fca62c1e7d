/** What `parse`, `words` and `keywords` do to take files through a pool, to stdout or to a folder. */
import { stat } from "node:fs/promises";
import { type Conversion, type Entry, headingOf, type Output } from "../batch/conversion.js";
import { hasFields, readEntries, textModeOf } from "../batch/entries.js";
import { FORMATS } from "../batch/output.js";
import type { Pool } from "../batch/pool.js";
import { KugiriError } from "../document/errors.js";
import { standardEncoding } from "../io/encodings.js";
import type { Layer } from "../layers/layers.js";
import type { LoadOptions } from "../model/node/load.js";
import type { ParseFlags } from "./parse-flags.js";
import { readInput } from "./parse-input.js";
import { inputWatcher, loadOptions, withModelsAtHand } from "./parse-setup.js";
import { note, print } from "./terminal.js";

/** What a character of the scripts that kugiri is for takes in UTF-8. */
const BYTES_A_CHARACTER = 3;

/** Starts the threads that the first file calls for, fetches the models and the dictionary, and at last ends the pool. */
export async function withPool<Model, Flags extends ParseFlags>(
  pool: Pool<Model, Output>,
  files: string[],
  flags: Flags,
  work: (flags: Flags, options: LoadOptions) => Promise<void>,
): Promise<void> {
  if (flags.grade && flags.format !== "ruby") throw new KugiriError("bad-input", "--grade needs --format ruby.");
  if (flags.encoding !== undefined) await standardEncoding(flags.encoding);
  try {
    // A page is one document, for one thread.
    if (flags.input !== "html") pool.expect((await sizeOf(files[0])) / BYTES_A_CHARACTER);
    const atHand = await withModelsAtHand(flags);
    await work(atHand, await loadOptions(atHand));
  } finally {
    await pool.close();
  }
}

/** 0 if it cannot be told, as for a pipe. Reading the file reports any fault. */
async function sizeOf(file = "/dev/stdin"): Promise<number> {
  return stat(file).then(
    ({ size }) => size,
    () => 0,
  );
}

/** Gives the entries of files, where `undefined` is stdin. `read` has the lines of a file that was read already. */
type BatchReader = (sources: (string | undefined)[], read?: AsyncIterable<string[]>) => AsyncGenerator<Entry[]>;

export function batchReader(
  pool: Pick<Pool<unknown>, "expect">,
  flags: ParseFlags,
  batchCharacters?: number,
): BatchReader {
  const { model, input: mode, column } = flags;
  const watched = inputWatcher(pool, model, {
    hint: hasFields(mode) || mode === textModeOf(mode),
    isHtml: mode === "html",
  });
  return async function* (sources, read): AsyncGenerator<Entry[]> {
    let count = 0;
    const nextId = (): string => `${++count}`;
    for (const file of sources) {
      const reading = { mode, column, note, file: file ?? "stdin", nextId, batchCharacters };
      yield* readEntries(watched(read ?? readInput(file, flags)), reading);
    }
  };
}

interface Work {
  conversion: Conversion;
  /** The model's. */
  layers: readonly Layer[];
  options: LoadOptions;
  /** What else decides the output, besides the flags. */
  engine: object;
  batchCharacters?: number;
}

/** `pool` is open. */
export async function writeOutput<Model>(
  pool: Pool<Model, Output>,
  files: string[],
  flags: ParseFlags,
  { conversion, layers, options, engine, batchCharacters }: Work,
): Promise<void> {
  const { input: mode, out } = flags;
  const batches = batchReader(pool, flags, batchCharacters);
  const rewritesPages = mode === "html" && conversion.format === "ruby";
  async function* table(sources: (string | undefined)[]): AsyncGenerator<Output> {
    const { lookAhead } = await import("../formats/csv/field-columns.js");
    const { fields, items } = await lookAhead(batches(sources), (batch) => batch.map(({ source }) => source));
    // The rows of one table all have the same columns.
    if (mode === "csv" && sources.length === 1) fields.open = false;
    yield await headingOf({ ...conversion, fields }, layers);
    yield* pool.convert(items, { ...conversion, fields });
  }
  const convert = (entries: AsyncIterable<Entry[]>): AsyncIterable<Output> =>
    pool.convert(entries, { ...conversion, grade: flags.grade });
  async function* pages(sources: (string | undefined)[]): AsyncGenerator<Output> {
    const { pagesWithRuby } = await import("./page-ruby.js");
    yield* pagesWithRuby(sources, flags.encoding, (file, read) => convert(batches([file], read)));
  }
  function output(sources: (string | undefined)[]): AsyncIterable<Output> {
    if (conversion.format === "csv") return table(sources);
    return rewritesPages ? pages(sources) : convert(batches(sources));
  }

  if (out !== undefined) {
    const { parseInto } = await import("./parse-folder.js");
    const key = await (await import("./output-key.js")).outputKey(flags, options, engine);
    const wanted = mode === "html" ? /\.[sx]?html?(?:\.gz)?$/i : undefined;
    const extension = rewritesPages ? undefined : FORMATS[conversion.format].extension;
    return parseInto(out, files, { extension, wanted, key, output });
  }
  for await (const piece of output(files.length ? files : [undefined])) await print(piece);
}
