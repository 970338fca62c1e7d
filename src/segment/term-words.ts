/**
 * Terms from the normal forms of words. A query is a word with no sentence around it, so a noun in a text gets the terms
 * that it would have as a query, and a query is read as a noun if it can be one.
 */
import type { Word } from "../document/document.js";
import type { WordTable } from "../lexicon/trie.js";
import { memoize } from "../memory/memoize.js";
import type { TermRules } from "../rules/term-rules.js";
import type { Dictionary } from "./dictionary.js";
import { OtherCuts } from "./term-cuts.js";
import { isNoun, isSpelled, type Terms } from "./term-spelling.js";

/** Particles and auxiliaries, as Universal Dependencies tags them. */
const FUNCTION_TAGS = new Set(["ADP", "AUX", "PART", "SCONJ"]);
/** Unless one of these follows it, an inflected form may be a noun, as 貸し出し is. */
const CONTINUING_TAGS = new Set(["AUX", "SCONJ", "VERB"]);
/** Up to this length, what stands between spaces may be one word. */
const LONGEST_KEYWORD = 8;
const LONGEST_REREAD = 30;

export interface WordSource {
  /** Without it, each word is taken as it was tagged. */
  tokenize?(text: string): Word[];
  lexicon?: WordTable;
  dictionary?: Dictionary;
}

const isInflected = ({ upos, form, lemma }: Word): boolean => upos === "VERB" || form !== lemma;

export class WordTerms {
  private readonly cuts: OtherCuts;

  constructor(
    private readonly rules: TermRules,
    private readonly affixes: readonly RegExp[],
    private readonly fold: (word: string) => string,
    private readonly source: WordSource,
  ) {
    this.cuts = new OtherCuts(rules, fold, source.lexicon);
  }

  /** Adds the terms of a sentence. */
  add(words: readonly Word[], terms: Terms): void {
    if (!this.source.tokenize || !this.rules.afterNoun) {
      for (const word of words) if (this.isContent(word)) terms.main.push(this.termOf(word));
      return;
    }
    this.addOpening(words, terms);
    for (let first = 0, end = 1; first < words.length; first = end++) {
      while (end < words.length && words[end - 1].end === words[end].start) end++;
      const stretch = words.slice(first, end);
      const isShort = words[end - 1].end - words[first].start <= LONGEST_KEYWORD && stretch.every(isSpelled);
      if (!isShort) this.addPhoneticLemmas(stretch, terms);
      if (!isShort || !this.isKeyword(stretch, words.length === 1)) this.addWords(stretch, terms);
      else append(terms, this.termsAlone(stretch.map(({ form }) => form).join("")));
    }
  }

  /** Whether a short stretch between spaces may be one word that was misread for lack of a sentence. */
  private isKeyword(words: readonly Word[], isAll: boolean): boolean {
    if (words.length === 1) return isAll || this.isContent(words[0]);
    // A function word after a word of another script is truly one.
    return words.every(({ form }) => this.rules.phonetic?.test(form)) || words.every((word) => this.isContent(word));
  }

  /** A verb that is spelled by its sound can stand for several, and as a query it may be taken for another than it is here. */
  private addPhoneticLemmas(words: readonly Word[], terms: Terms): void {
    for (const word of words) {
      const { lemma = "" } = word;
      if (!isInflected(word) || !this.isContent(word) || !this.rules.phonetic?.test(lemma)) continue;
      const { main } = this.termsAlone(lemma);
      if (main.length === 1 && main[0] !== this.termOf(word)) terms.more.push(main[0]);
    }
  }

  /** No sentence opens with a particle, so it is a misread noun, or the start of one. */
  private addOpening([first, second, third]: readonly Word[], terms: Terms): void {
    if (!second || this.isContent(first) || !this.rules.phonetic?.test(first.form)) return;
    if (first.form.length > 1) this.addIfOneWord(first.form, terms);
    else if (third && this.rules.phonetic.test(second.form)) this.addIfOneWord(first.form + second.form, terms);
  }

  /** `limit` is the length of the string that is being read alone. Only shorter ones are read again. */
  private addWords(words: readonly Word[], terms: Terms, limit = Infinity): void {
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      const next = words[index + 1];
      if (!this.isContent(word)) continue;
      if (word.form.length >= Math.min(limit, LONGEST_REREAD) || word.upos === "NUM")
        terms.main.push(this.termOf(word));
      else if (isNoun(word) || !isInflected(word)) append(terms, this.termsAlone(word.form));
      else {
        terms.main.push(this.termOf(word));
        if (word.form !== word.lemma && !CONTINUING_TAGS.has(next?.upos ?? "")) this.addIfOneWord(word.form, terms);
      }
      if (!next || !this.isContent(next)) continue;
      for (const other of this.cuts.across(word, next)) if (other.length < limit) this.addIfOneWord(other, terms);
    }
  }

  private addIfOneWord(form: string, terms: Terms): void {
    const { main, more } = this.termsAlone(form);
    if (main.length === 1 && main[0] !== terms.main.at(-1)) terms.more.push(main[0], ...more);
  }

  private readonly termsAlone = memoize((form): Terms => {
    const { tokenize, dictionary } = this.source as Required<WordSource>;
    const spelling = dictionary?.has(form) ? form : (this.rules.fold?.(form) ?? form);
    let words = tokenize(spelling + this.rules.afterNoun);
    if (words.pop()?.form !== this.rules.afterNoun) words = tokenize(spelling);
    const terms: Terms = { main: [], more: [] };
    this.addWords(words, terms, Math.min(form.length, spelling.length));
    if (words.length === 1 && !dictionary?.has(form)) {
      const halves = this.cuts.within(this.termOf(words[0]), words[0].upos === "PROPN");
      for (const half of halves) if (half.length < form.length) this.addIfOneWord(half, terms);
    }
    // It was no function word where it stood, or it is the whole query.
    if (!terms.main.length) terms.main.push(words.length === 1 ? this.termOf(words[0]) : this.fold(form));
    return terms;
  });

  private isContent(word: Word): boolean {
    const { form, upos = "" } = word;
    const bearsMeaning =
      !FUNCTION_TAGS.has(upos) || (upos === "PART" && this.affixes.some((affix) => affix.test(form)));
    return (bearsMeaning || (this.rules.parts !== undefined && word.feats.Polarity === "Neg")) && isSpelled(word);
  }

  private termOf(word: Word): string {
    const { norm, lemma, form } = word;
    // One character has too many readings to trust its normal form: that of 歳 alone is 年.
    if (isNoun(word) && /^\p{sc=Han}$/u.test(form) && !this.source.dictionary?.has(form)) return this.fold(form);
    // Where words do not inflect, a lemma only drops something, such as the 没 of 没有.
    return this.fold(norm || (!this.rules.parts && lemma) || form);
  }
}

function append(terms: Terms, { main, more }: Terms): void {
  for (const term of main) terms.main.push(term);
  for (const term of more) terms.more.push(term);
}
