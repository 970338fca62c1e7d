import { once } from "node:events";
import { availableParallelism } from "node:os";
import { FORMATS, type Format } from "../formats/output.js";
import type { Conversion } from "../model/conversion.js";
import { readEntries, textModeOf } from "../model/entries.js";
import { betterModel } from "../model/language-hint.js";
import { readLines } from "../model/lines.js";
import { type LoadOptions, load, readDictionary } from "../model/node-load.js";
import { hasNativeRuntime } from "../model/node-source.js";
import type { Parser } from "../model/parser.js";
import { Pool } from "../model/pool.js";
import type { ParseFlags } from "./parse.js";

/** Each thread holds a copy of the model, and this many stay within the memory that the docs promise. */
const DEFAULT_THREADS = 3;
const HINT_LINES = 200;

export async function parse(files: string[], flags: ParseFlags): Promise<void> {
  const { model, input: mode, encoding, offsets, out, decode, device, tokenizer, python, trustRemoteCode } = flags;
  const borrow = Object.fromEntries(flags.add?.filter(([, other]) => other) ?? []);
  const dictionary = flags.dictionary === undefined ? undefined : await readDictionary(flags.dictionary);
  const options: LoadOptions = {
    decode,
    device,
    tokenizer,
    python,
    trustRemoteCode,
    threads: flags.threads,
    borrow,
    dictionary,
  };
  const parser = await load(model, { ...options, note: console.error });
  const format = flags.format ?? defaultFormat(parser, flags);
  const { needs } = FORMATS[format];
  const add = [...(flags.add?.map(([layer]) => layer) ?? []), ...(needs ? [needs] : [])];
  if (mode === "roles") add.push("roles");
  const conversion: Conversion = { mode: textModeOf(mode), format, add, offsets };
  // A transformer is large, and shares out its own matrix products.
  const small = device !== "cuda" && parser.manifest.components.every(({ backbone }) => backbone === "builtin");
  const threads = small ? (flags.threads ?? Math.min(DEFAULT_THREADS, availableParallelism())) : 1;
  const pool = new Pool(parser, { model, options }, threads);
  if (!hasNativeRuntime()) {
    const command = "ONNXRUNTIME_NODE_INSTALL=skip npm install onnxruntime-node";
    console.error(`onnxruntime-node is missing or cannot load, so kugiri runs more slowly. To add it: ${command}`);
  }

  let linesToWatch = mode === "jsonl" || mode === textModeOf(mode) ? HINT_LINES : 0;
  async function* watched(file: string | undefined): AsyncGenerator<string[]> {
    for await (const lines of readLines(file, { encoding })) {
      pool.expect(lines.reduce((total, { length }) => total + length, 0));
      const better = linesToWatch > 0 && betterModel(lines.slice(0, linesToWatch).join("\n"), model);
      if (better) console.error(`This text does not look like the language of ${model}. Try --model ${better}.`);
      linesToWatch = better ? 0 : linesToWatch - lines.length;
      yield lines;
    }
  }
  async function* pieces(sources: (string | undefined)[]): AsyncGenerator<string> {
    let count = 0;
    const nextId = (): string => `${++count}`;
    for (const file of sources) {
      yield* pool.convert(readEntries(watched(file), { mode, file: file ?? "stdin", nextId }), conversion);
    }
  }
  const gather = await FORMATS[format].gather?.();
  const output = (sources: (string | undefined)[]): AsyncIterable<string> =>
    gather?.(pieces(sources)) ?? pieces(sources);

  try {
    await parser.parseAll([], { add });
    if (out !== undefined) {
      const { parseInto } = await import("./parse-folder.js");
      const settings = { ...conversion, mode, encoding, decode, tokenizer, borrow, dictionary, model: parser.manifest };
      await parseInto(out, files, { extension: FORMATS[format].extension, settings, output });
      return;
    }
    for await (const piece of output(files.length ? files : [undefined])) {
      if (!process.stdout.write(piece)) await once(process.stdout, "drain");
    }
  } finally {
    await pool.close();
    await parser.close();
  }
}

function defaultFormat(parser: Parser, { input, out }: ParseFlags): Format {
  if (input === "jsonl") return "json";
  if (input === "roles") return "roles";
  if (process.stdout.isTTY && out === undefined) return "tree";
  return input === "brackets" || parser.manifest.components[0].task === "constituency" ? "brackets" : "conllu";
}
