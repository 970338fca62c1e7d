/** A parser's tokenizer, whose files are read by the first call that needs it. */
import { KugiriError } from "../document/errors.js";
import type { Tokenizer } from "../pointwise/tokenizer.js";
import type { Dictionary } from "../segment/dictionary.js";
import type { ModelFiles } from "./files.js";
import { openTokenizer, type TokenizerOpener, tokenizerFiles, tokenizerOf, tokenizerOpener } from "./open-tokenizer.js";

export class LazyTokenizer {
  readonly exists: boolean;
  private opener?: TokenizerOpener;
  private opened?: Tokenizer;
  private opening?: Promise<Tokenizer>;

  constructor(
    private readonly source: ModelFiles,
    private readonly dictionary?: Dictionary,
  ) {
    this.exists = tokenizerOf(source.manifest) !== undefined;
  }

  /** Lets `now` open it from a disk. This loads only code that a parse needs too. */
  async prepare(): Promise<void> {
    if (this.exists) this.opener = await tokenizerOpener(this.source);
  }

  /** A failure is not remembered, so that a later call can try again. */
  async get(): Promise<Tokenizer> {
    if (this.opened) return this.opened;
    this.opening ??= openTokenizer(this.source, this.dictionary).finally(() => {
      this.opening = undefined;
    });
    this.opened = await this.opening;
    return this.opened;
  }

  now(call: string): Tokenizer {
    if (this.opened) return this.opened;
    const files = tokenizerFiles(this.source);
    const { readSync } = this.source;
    if (!readSync || !this.opener) {
      const advice = "Await parser.tokenizer() once before it, or use loadTokenizer from kugiri/tokenizer.";
      throw new KugiriError("tokenizer-not-loaded", `${call}() cannot wait for the tokenizer's files. ${advice}`);
    }
    this.opened = this.opener(
      files.map((file) => readSync(...file)),
      this.dictionary,
    );
    return this.opened;
  }

  /** Frees it. A later call opens it again. */
  close(): void {
    this.opened = undefined;
  }
}
