import { KugiriError } from "../document/errors.js";
import { countPieces, matchPieces, matchTable } from "../search/output.js";
import { frequencies, matchesBySentence } from "../search/search.js";
import { readKeys, readPattern } from "../search/syntax.js";
import type { SearchFlags } from "./search-flags.js";
import { readSearched } from "./search-input.js";
import { print } from "./terminal.js";

export async function search(source: string, files: string[], flags: SearchFlags): Promise<void> {
  const { format, count } = flags;
  const pattern = readPattern(source);
  const sentences = matchesBySentence(pattern, readSearched(files.length ? files : ["-"], flags));
  // The concordance spells out control characters itself. Data keeps them, unless it goes to a terminal.
  const escaped = process.stdout.isTTY && format !== "concordance";
  if (count !== undefined) {
    if (format === "conllu")
      throw new KugiriError("bad-input", "--count gives a table. Use --format csv or json, or none.");
    const keys = readKeys(count, pattern.nodes);
    return printAll(countPieces(await frequencies(keys, sentences), format, keys), escaped);
  }
  if (format === "csv") {
    for await (const row of matchTable(pattern.nodes, sentences)) await print(row, escaped);
    return;
  }
  const style = { files: files.length > 1, bold: process.stdout.isTTY && process.stdout.hasColors() };
  for await (const matches of sentences) await printAll(matchPieces(matches, format, style), escaped);
}

async function printAll(pieces: Iterable<string>, escaped: boolean): Promise<void> {
  for (const piece of pieces) await print(piece, escaped);
}
