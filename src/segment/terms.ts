import type { Word } from "../document/document.js";
import { memoize } from "../memory/memoize.js";
import type { ModelLanguage } from "../rules/model-language.js";
import type { TermRules } from "../rules/term-rules.js";
import type { UnitCutter } from "../tokenizer/units/unit.js";
import { withLatinPieces } from "./term-latin.js";
import { TermLists, type TermOptions } from "./term-lists.js";
import { PartTerms } from "./term-parts.js";
import { type Terms, termFolder } from "./term-spelling.js";
import { type WordSource, WordTerms } from "./term-words.js";

export type { TermOptions };

type Sentences = readonly { words: Word[] }[];

export interface TermSource extends WordSource {
  language: ModelLanguage;
  cut?: UnitCutter;
}

/** A program may search several fields, each with lists of its own. */
const LISTS_KEPT = 8;

/** The strings to index or to query. A query matches a text when all its terms are among the text's. */
export class TermFinder {
  private readonly rules: TermRules;
  private readonly fold: (word: string) => string;
  private readonly withoutDiacritics?: (word: string) => string;
  private readonly finder: PartTerms | WordTerms;
  private readonly recut: (words: Word[]) => Word[];
  private lists: TermLists[] = [];

  constructor(source: TermSource) {
    const { language, cut, lexicon, dictionary, tokenize } = source;
    const rules = language.rules.find(({ terms }) => terms)?.terms;
    this.rules = rules ?? {};
    // A language with no rules for terms may inflect its words in Latin letters.
    this.recut = rules ? (words) => withLatinPieces(words, dictionary) : (words) => words;
    const { parts, withoutDiacritics } = this.rules;
    const affixes = language.rules.flatMap(({ affix }) => affix ?? []);
    this.fold = termFolder(this.rules);
    this.withoutDiacritics = withoutDiacritics && memoize(withoutDiacritics);
    this.finder =
      parts && cut && lexicon
        ? new PartTerms(parts, this.fold, parts.cut ?? cut, lexicon, dictionary)
        : new WordTerms(this.rules, affixes, this.fold, {
            ...source,
            tokenize: tokenize && ((text) => this.recut(tokenize(text))),
          });
  }

  /** `analyse` finds the words of the text, and of each stop word and synonym that it has not met. */
  terms(text: string, options: TermOptions, analyse: (text: string) => Sentences): string[] {
    const termsOf = (each: string): Terms => this.find(analyse(this.retype(each)), options);
    const found = termsOf(text);
    const terms = this.listsFor(options, termsOf)?.apply(found) ?? found.main.concat(found.more);
    // A query of nothing but stop words keeps them.
    return terms.length ? terms : found.main;
  }

  /** `terms` from words that must be awaited. */
  async termsLater(
    text: string,
    options: TermOptions,
    analyseAll: (texts: string[]) => Promise<{ sentences: Sentences }[]>,
  ): Promise<string[]> {
    const { stopWords = [], synonyms = [] } = options;
    const texts = [text, ...stopWords, ...synonyms.flat()].map((each) => this.retype(each));
    const documents = await analyseAll(texts);
    return this.terms(text, options, (each) => documents[texts.indexOf(each)].sentences);
  }

  private retype(text: string): string {
    return this.rules.retype?.(text) ?? text;
  }

  private find(sentences: Sentences, { ignoreDiacritics }: TermOptions): Terms {
    const plain = ignoreDiacritics ? this.withoutDiacritics : undefined;
    const terms: Terms = { main: [], more: [] };
    // Without diacritics, neither compounds nor function words can be told from their lookalikes.
    for (const { words } of sentences) this.finder.add(this.recut(words), terms, plain !== undefined);
    if (!terms.main.length) {
      const lettered = sentences.flatMap(({ words }) => words.filter(({ form }) => /\p{L}/u.test(form)));
      terms.main = lettered.map(({ form }) => this.fold(form));
    }
    return plain ? { main: terms.main.map(plain), more: [] } : terms;
  }

  private listsFor(options: TermOptions, termsOf: (text: string) => Terms): TermLists | undefined {
    if (!options.stopWords?.length && !options.synonyms?.length) return undefined;
    let lists = this.lists.find((each) => each.isFor(options));
    if (!lists) {
      lists = new TermLists(options, termsOf);
      this.lists = [lists, ...this.lists].slice(0, LISTS_KEPT);
    }
    return lists;
  }
}
