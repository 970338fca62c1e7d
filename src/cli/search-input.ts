/** The documents of the files that `search` is given. */
import { readConllu } from "../formats/conllu/reader.js";
import { pageOf } from "../formats/html/pages.js";
import { DECLARATIONS } from "../layers/layers.js";
import { inputKindOf } from "../search/input-kind.js";
import type { SearchEntry } from "../search/match.js";
import { readInput } from "./parse-input.js";
import type { SearchFlags, SearchMode } from "./search-flags.js";
import type { TextParser } from "./search-text.js";

/** A file that has shown no more than blank lines, comments and code fences after this many is raw text. */
const MAX_OPENING_LINES = 10_000;

export async function* readSearched(paths: string[], flags: SearchFlags): AsyncGenerator<SearchEntry> {
  let parser: TextParser | undefined;
  async function opened(): Promise<TextParser> {
    parser ??= new (await import("./search-text.js")).TextParser(flags);
    return parser;
  }
  try {
    for (const path of paths) {
      const file = path === "-" ? "stdin" : path;
      const batches = readInput(path, flags);
      if (flags.input === "html") {
        yield* (await opened()).parse(proseLines(batches), "text", file);
        continue;
      }
      const named = flags.input ?? (/\.conllu?(\.gz)?$/i.test(path) ? "conllu" : undefined);
      const { mode, lines } = named ? { mode: named, lines: batches } : await recognised(batches);
      if (mode === "conllu" || mode === "json") {
        const trees = readTrees(lines, mode, file);
        yield* flags.add?.length ? (await opened()).addLayers(trees) : trees;
      } else yield* (await opened()).parse(lines, mode, file);
    }
  } finally {
    await parser?.close();
  }
}

/** A page's prose on the lines where it stands, so that a match tells its line. */
async function* proseLines(pages: AsyncIterable<string[]>): AsyncGenerator<string[]> {
  for await (const [html] of pages) yield pageOf(html).lines();
}

async function* readTrees(
  lines: AsyncIterable<string[]>,
  mode: "conllu" | "json",
  file: string,
): AsyncGenerator<SearchEntry> {
  if (mode === "json") yield* (await import("../search/json-reader.js")).readJsonDocuments(lines, file);
  else for await (const { document, line } of readConllu(DECLARATIONS, lines, { file })) yield { document, line, file };
}

/** Tells the kind of input from its first lines, and gives all its lines back. */
async function recognised(
  batches: AsyncGenerator<string[]>,
): Promise<{ mode: SearchMode; lines: AsyncIterable<string[]> }> {
  let opening: string[] = [];
  let mode: SearchMode | undefined;
  while (!mode && opening.length < MAX_OPENING_LINES) {
    const { done, value } = await batches.next();
    if (done) break;
    opening = opening.concat(value);
    for (const line of value) mode ??= inputKindOf(line.trim());
  }
  async function* lines(): AsyncGenerator<string[]> {
    if (opening.length > 0) yield opening;
    yield* batches;
  }
  return { mode: mode ?? "text", lines: lines() };
}
