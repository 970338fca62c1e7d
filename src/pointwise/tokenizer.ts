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
  private readonly describe: Describer;
  /** @internal Adds only what `terms` reads. */
  readonly describeTerms: Describer;
  /** @internal */
  readonly termFinder: TermFinder;

  /** @internal */
  constructor(model: LinearModel, shared: SharedParts, forms: Describer[] = [], given?: Dictionary) {
    const dictionary = given?.inLanguage(shared.language);
    this.finder = new WordFinder(model, shared, dictionary);
    const { rules } = shared.language;
    const later: Describer[] = rules.flatMap(({ markPolarity }) => markPolarity ?? []);
    // The user's dictionary has the last word.
    if (dictionary) later.push((words) => words.forEach(dictionary.describe, dictionary));
    this.describe = inTurn([...forms, ...later]);
    // Terms that are parts of words come from their spelling alone.
    this.describeTerms = rules.some(({ terms }) => terms?.parts) ? inTurn(later) : this.describe;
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
    return this.termFinder.terms(text, given ?? {}, (each) => this.find("terms", each, this.describeTerms));
  };

  /** The words of `tokenize` in their sentences, with any multiword tokens. */
  readonly sentences = (text: string): Sentence[] => this.find("sentences", text);

  /** @internal Fills in the sentences, words and tags that a checked draft lacks. */
  annotate(document: Document, describe = this.describe): void {
    const { text, sentences } = document;
    for (const sentence of sentences) this.finder.fill(text, sentence);
    if (!sentences.length) document.sentences = this.finder.findSentences(text, describe);
    else for (const { words } of sentences) describe(words);
  }

  /** @internal The sentences of a checked text from `start`, which is 0 or a sentence's end, to `end` or a little past it. */
  stretch(text: string, span: Span): Sentence[] {
    return this.finder.findSentences(text, this.describe, span);
  }

  /** @internal */
  find(call: string, text: string, describe = this.describe): Sentence[] {
    checkText(call, text);
    return this.finder.findSentences(text, describe);
  }
}

function inTurn(describers: Describer[]): Describer {
  return (words) => {
    for (const describer of describers) describer(words);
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
