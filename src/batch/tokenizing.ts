/** Tokenizes entries of input and writes them in an output format. It runs on any thread, and needs no runtime. */
import type { Document, Sentence } from "../document/document.js";
import { placed } from "../document/errors.js";
import { loadHtml } from "../formats/html/load.js";
import type { Layer } from "../layers/layers.js";
import { draftOf, type TextMode } from "../model/drafts.js";
import { openFolder } from "../model/node/folder.js";
import { openTokenizer, skimManifest } from "../model/open-tokenizer.js";
import type { Tokenizer } from "../pointwise/tokenizer.js";
import { type GivenDictionary, openDictionary } from "../segment/dictionary.js";
import { BATCH_CHARACTERS, isLong } from "./batches.js";
import { type Conversion, convertLong, type Entry, writerOf } from "./conversion.js";
import { Utf8Pieces } from "./utf8-pieces.js";
import type { WorkerSetup } from "./worker-jobs.js";

export class TokenizingModel {
  private constructor(
    private readonly tokenizer: Tokenizer,
    /** Those of the model's layers that its tokenizer gives. */
    readonly layers: readonly Layer[],
  ) {}

  /** `model` is a ready model's name or a folder, and the dictionary is already read. */
  static async open({ model, options, onlyEdges }: WorkerSetup): Promise<TokenizingModel> {
    const files = await openFolder(model, skimManifest);
    const components = files.manifest.components.filter(({ layers }) => !(onlyEdges && layers.includes("forms")));
    const source = { ...files, manifest: { ...files.manifest, components } };
    const dictionary = options.dictionary as GivenDictionary | undefined;
    const tokenizer = await openTokenizer(source, dictionary && openDictionary(dictionary));
    const hasForms = components.some(({ layers }) => layers.includes("forms"));
    return new TokenizingModel(tokenizer, hasForms ? ["words", "forms"] : ["words"]);
  }

  /** The output for a batch. Each entry is written before the next is read, so that its words die young. */
  async *convert(batch: Entry[], conversion: Conversion): AsyncGenerator<Uint8Array> {
    const { mode } = conversion;
    if (mode === "html") await loadHtml();
    const write = await writerOf(conversion, this.layers);
    const [first] = batch;
    const output = new Utf8Pieces();
    try {
      if (isLong(first)) {
        for await (const text of convertLong(first, this.sentences(first.input, mode), write)) {
          output.add(text as string);
          if (output.isFull) yield output.take();
        }
      } else {
        for (const entry of batch) {
          for (const text of write(this.document(entry, mode), entry)) output.add(text as string);
          if (output.isFull) yield output.take();
        }
      }
    } finally {
      yield output.take();
    }
  }

  private document({ input, place }: Entry, mode: TextMode): Document {
    try {
      const { document, blank, finish } = draftOf(input, mode, this.layers);
      if (!blank) this.tokenizer.annotate(document);
      return finish(document);
    } catch (error) {
      throw placed(error, place);
    }
  }

  /** The sentences that `document` gives, a stretch at a time. */
  private *sentences(input: string, mode: TextMode): Generator<Sentence> {
    const { document, finish } = draftOf(input, mode, this.layers);
    const { text } = document;
    if (document.sentences.length) {
      this.tokenizer.annotate(document);
      return yield* finish(document).sentences;
    }
    for (let start = 0; ; ) {
      const sentences = this.tokenizer.stretch(text, { start, end: start + BATCH_CHARACTERS });
      if (!sentences.length) return;
      start = sentences[sentences.length - 1].end;
      yield* finish({ text, sentences }).sentences;
    }
  }
}
