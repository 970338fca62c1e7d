/** Parses raw text for `search`, on the threads that `parse` uses, and adds layers to given trees. */
import { asTheyArrive, type Item, type ParseAll, parseBatch } from "../batch/batches.js";
import type { Entry } from "../batch/conversion.js";
import { type InputMode, readEntries, textModeOf } from "../batch/entries.js";
import type { Pool } from "../batch/pool.js";
import type { Sentence } from "../document/document.js";
import { ownColumns } from "../formats/conllu/columns.js";
import { miscWithLayers } from "../formats/conllu/misc.js";
import { readConllu } from "../formats/conllu/reader.js";
import { commentValue } from "../formats/conllu/sentence.js";
import type { AddedLayer } from "../layers/layers.js";
import { DECLARATIONS } from "../layers/layers.js";
import type { Parser } from "../model/parser.js";
import type { SearchEntry } from "../search/match.js";
import { inputWatcher, loadOptions, newPool, type Watcher, withModelsAtHand } from "./parse-setup.js";
import type { SearchFlags } from "./search-flags.js";
import { note } from "./terminal.js";

export class TextParser {
  private readonly pool: Pool<Parser>;
  private readonly watched: Watcher;
  private readonly add: AddedLayer[];
  private opening?: Promise<Parser>;

  constructor(private readonly flags: SearchFlags) {
    this.pool = newPool(flags);
    this.watched = inputWatcher(this.pool, flags.model, { hint: true });
    this.add = flags.add?.map(([layer]) => layer) ?? [];
  }

  /** A document for each sentence, read from the CoNLL-U that `parse` would write. Its `sent_id` gives its line. */
  async *parse(lines: AsyncIterable<string[]>, mode: InputMode, file: string): AsyncGenerator<SearchEntry> {
    this.opening ??= this.open();
    await this.opening;
    const { column } = this.flags;
    /** By line, those of the records that are being parsed. CoNLL-U would make strings of their values. */
    const sources = new Map<number, string>();
    const batches = namedByLine(
      readEntries(this.watched(lines), { mode, column, note, file, nextId: () => "" }),
      sources,
    );
    const pieces = this.pool.convert(batches, { mode: textModeOf(mode), format: "conllu", add: this.add });
    for await (const { document } of readConllu(DECLARATIONS, linesOf(pieces))) {
      const [sentence] = document.sentences;
      const id = commentValue(sentence, "sent_id") as string;
      sentence.comments = sentence.comments?.filter((comment) => !comment.startsWith("# sent_id"));
      const line = Number.parseInt(id, 10);
      for (const earlier of sources.keys()) {
        if (earlier >= line) break;
        sources.delete(earlier);
      }
      yield { document, file, id, line, source: sources.get(line) };
    }
  }

  /** The entries with the layers of `--add`. Their words and trees stay as they were given. */
  async *addLayers(entries: AsyncIterable<SearchEntry>): AsyncGenerator<SearchEntry> {
    this.opening ??= this.open();
    const parser = await this.opening;
    const parseAll: ParseAll = (inputs) => parser.parseAll(inputs, { add: this.add, keepTree: true });
    for await (const batch of asTheyArrive(itemsOf(entries))) {
      let index = 0;
      for await (const document of parseBatch(batch, parseAll)) {
        for (const sentence of document.sentences) renewMisc(sentence);
        yield { ...batch[index++].entry, document };
      }
    }
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async open(): Promise<Parser> {
    const flags = await withModelsAtHand(this.flags);
    const parser = await this.pool.open({ model: flags.model, options: await loadOptions(flags) }, note);
    await parser.parseAll([], { add: this.add });
    return parser;
  }
}

async function* itemsOf(entries: AsyncIterable<SearchEntry>): AsyncGenerator<Item & { entry: SearchEntry }> {
  for await (const entry of entries)
    yield { entry, input: entry.document, place: { file: entry.file, line: entry.line } };
}

/** A pattern reads the MISC of words that came with one, so the new layers must be written there. */
function renewMisc(sentence: Sentence): void {
  const { words } = sentence;
  if (words.some(({ misc }) => misc === undefined)) return;
  for (const [index, misc] of miscWithLayers(DECLARATIONS, sentence, ownColumns(sentence).miscs).entries())
    words[index].misc = misc;
}

/** Moves each entry's source into `sources`. */
async function* namedByLine(batches: AsyncIterable<Entry[]>, sources: Map<number, string>): AsyncGenerator<Entry[]> {
  for await (const batch of batches) {
    yield batch.map(({ input, place, source }) => {
      if (input && source !== undefined) sources.set(place.line as number, source);
      return { input, place, id: String(place.line) };
    });
  }
}

/** Each piece holds whole sentences. */
async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string[]> {
  for await (const piece of pieces) yield piece.split("\n");
}
