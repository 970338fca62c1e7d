import { badArgument } from "../checks/bad-argument.js";
import { checkTermOptions } from "../checks/tokenizer-arguments.js";
import type { Document, Sentence, Span, Word } from "../document/document.js";
import { LINE_LIMIT, tooLong } from "../formats/line-limit.js";
import type { Dictionary } from "../segment/dictionary.js";
import { TermFinder, type TermOptions } from "../segment/terms.js";
import { checkMarks } from "../tokenizer/units/mark-limit.js";
import type { SharedParts } from "./front-end.js";
import type { LinearModel } from "./model.js";
import { WordFinder } from "./word-finder.js";

/** Adds to the tagged words of one sentence, in place. */
export type Describer = (words: Word[]) => void;

/** A model's words, at once: no call waits, and none needs a network. */
export class Tokenizer {
  private readonly finder: WordFinder;
  private readonly describers: Describer[];
  /** @internal */
  readonly termFinder: TermFinder;

  /** @internal */
  constructor(model: LinearModel, shared: SharedParts, forms: Describer[] = [], given?: Dictionary) {
    const dictionary = given?.inLanguage(shared.language);
    this.finder = new WordFinder(model, shared, dictionary);
    this.describers = [...forms, ...shared.language.rules.flatMap(({ markPolarity }) => markPolarity ?? [])];
    // The user's dictionary has the last word.
    if (dictionary) this.describers.push((words) => words.forEach(dictionary.describe, dictionary));
    this.termFinder = new TermFinder({ ...shared, dictionary, tokenize: this.tokenize });
  }

  /** The words of a text, with tags, lemmas and whatever else the model gives without a tree. */
  readonly tokenize = (text: string): Word[] => wordsOf(this.find("tokenize", text));

  /** The strings to index or to query. A query matches a text when all its terms are among the text's. */
  readonly terms = (text: string, options?: TermOptions): string[] => {
    checkText("terms", text);
    // An index that is given this function passes it a field's name, and `map` a number.
    const given = typeof options === "string" || typeof options === "number" ? undefined : options;
    if (given !== undefined) checkTermOptions(given);
    return this.termFinder.terms(text, given ?? {}, this.sentences);
  };

  /** The words of `tokenize` in their sentences, with any multiword tokens. */
  readonly sentences = (text: string): Sentence[] => this.find("sentences", text);

  /** @internal Fills in the sentences, words and tags that a checked draft lacks. */
  annotate(document: Document): void {
    const { text, sentences } = document;
    for (const sentence of sentences) this.finder.fill(text, sentence);
    if (!sentences.length) document.sentences = this.finder.findSentences(text, this.describe);
    else for (const { words } of sentences) this.describe(words);
  }

  /** @internal The sentences of a checked text from `start`, which is 0 or a sentence's end, to `end` or a little past it. */
  stretch(text: string, span: Span): Sentence[] {
    return this.finder.findSentences(text, this.describe, span);
  }

  private find(call: string, text: string): Sentence[] {
    checkText(call, text);
    return this.finder.findSentences(text, this.describe);
  }

  private readonly describe: Describer = (words) => {
    for (const describer of this.describers) describer(words);
  };
}

function checkText(call: string, text: string): void {
  if (typeof text !== "string") throw badArgument(call, "text", [], "Give a string");
  if (text.length > LINE_LIMIT) throw tooLong("line", {});
  checkMarks(text);
}

export function wordsOf(sentences: readonly Sentence[]): Word[] {
  if (sentences.length === 1) return sentences[0].words;
  // Several times as fast as `flatMap`.
  const all: Word[] = [];
  for (const { words } of sentences) for (const word of words) all.push(word);
  return all;
}
