import { BATCH_CHARACTERS } from "../batch/batches.js";
import type { Conversion, Entry } from "../batch/conversion.js";
import { hasFields, textModeOf } from "../batch/entries.js";
import type { Pool } from "../batch/pool.js";
import { excerpt, KugiriError } from "../document/errors.js";
import { readList } from "../io/dictionary-file.js";
import { Counts } from "../keywords/counts.js";
import { type KeywordLanguage, keywordLanguage, languageOfDocuments } from "../keywords/language.js";
import type { NounLine } from "../keywords/noun-lines.js";
import { nounsOf } from "../keywords/nouns.js";
import { KEYWORD_FORMATS } from "../keywords/output.js";
import { rank } from "../keywords/ranking.js";
import { findLanguage } from "../languages/languages.js";
import type { Parser } from "../model/parser.js";
import { batchReader, withPool } from "./convert-files.js";
import { readyToParse } from "./parse-action.js";
import type { KeywordsFlags } from "./parse-flags.js";
import { newPool } from "./parse-setup.js";
import { note, print } from "./terminal.js";

const TABLE_ROWS = 20;

export async function keywords(files: string[], { format, ...given }: KeywordsFlags): Promise<void> {
  const { by, pairs = false, input, top = format === "table" ? TABLE_ROWS : undefined } = given;
  if (by !== undefined && !hasFields(input)) {
    throw new KugiriError("bad-input", `--input ${input} has no columns for --by. Use --input csv or jsonl.`);
  }
  const table = input === "text" && files.find((file) => /\.[ct]sv(?:\.gz)?$/i.test(file));
  if (table) note(`All the columns of ${table} are read as text. To read one, add --column NAME.`);
  const typed = given.stopWords === undefined ? [] : await readStopWords(given.stopWords, given.encoding);
  const pool = newPool(given);
  await withPool(pool, files, given, async (flags, options) => {
    const parser = await pool.open({ model: flags.model, options }, note);
    await readyToParse(parser, flags, []);
    const batches = labelledBatches(pool, files, flags);
    const first = await batches.next();
    const code = await languageFor(parser, first.value ?? []);
    const language = await keywordLanguage(code);
    async function* all(): AsyncGenerator<Entry[]> {
      if (!first.done) yield first.value;
      yield* batches;
    }
    const conversion: Conversion = { mode: textModeOf(input), format: "json", add: [], nounsIn: code };
    const counts = await count(pool.convert(all(), conversion), pairs);
    const stopWords = [...typed, ...(await normsOf(typed, parser, language))];
    const found = rank(counts, language, { grouped: by !== undefined, top, stopWords });
    if (!found.length) note(`No ${pairs ? "pairs" : "keywords"} were found.`);
    else if (by !== undefined && counts.groups.size === 1)
      note(`${excerpt(by)} has one value, so nothing is compared.`);
    for await (const piece of KEYWORD_FORMATS[format](found, { by, pairs })) await print(piece);
  });
}

async function readStopWords(file: string, encoding?: string): Promise<string[]> {
  const lines = (await readList(file, encoding)).split(/[\r\n\t,，、]+/);
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** What each stop word is merged under, so that it also stops a variant in a text that never spells it so. */
async function normsOf(words: string[], parser: Parser, language: KeywordLanguage): Promise<string[]> {
  const documents = await parser.parseAll(words, { input: "lines" });
  return documents.flatMap((document) =>
    nounsOf(document, language)
      .flat()
      .flatMap(([norm, written]) => (written === document.text ? norm : [])),
  );
}

/** An older model folder may name no language, which its parse of the first entries then shows. */
async function languageFor(parser: Parser, batch: Entry[]): Promise<string> {
  const { language, name } = parser.manifest;
  const openings = batch.map(({ input }) =>
    (typeof input === "string" ? input : input.text).slice(0, BATCH_CHARACTERS),
  );
  return language ?? findLanguage(name)?.code ?? languageOfDocuments(await parser.parseAll(openings));
}

/** Each entry's id is the name of its document, a space, and its group. */
async function* labelledBatches(
  pool: Pool<Parser>,
  files: string[],
  flags: Omit<KeywordsFlags, "format">,
): AsyncGenerator<Entry[]> {
  const { by, wholeFiles } = flags;
  const read = batchReader(pool, flags);
  for (const [index, file] of (files.length ? files : [undefined]).entries()) {
    const { batches, groupOf } =
      by === undefined
        ? { batches: read([file]), groupOf: () => "" }
        : await (await import("./keyword-groups.js")).withGroups(read([file]), by, file);
    for await (const batch of batches) {
      yield batch.map(({ input, place, id, source }) => {
        return { input, place, id: `${index}-${wholeFiles ? "" : id} ${groupOf(source)}` };
      });
    }
  }
}

/** Each piece holds whole lines. */
async function count(pieces: AsyncIterable<string>, pairs: boolean): Promise<Counts> {
  const counts = new Counts(pairs);
  let current: string | undefined;
  for await (const piece of pieces) {
    for (const line of piece.split("\n").filter(Boolean)) {
      const [id, sentences]: NounLine = JSON.parse(line);
      if (id !== current) counts.startDocument(id.slice(id.indexOf(" ") + 1));
      current = id;
      for (const nouns of sentences) counts.addSentence(nouns);
    }
  }
  return counts;
}
