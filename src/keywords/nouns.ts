/** The nouns and compounds of a sentence that may be keywords. */
import type { Document, Sentence, Word } from "../document/document.js";
import { type WordRange, wordRanges } from "../document/word-ranges.js";
import { joinWords, normInCompound } from "../layers/compounds/compound.js";
import { isSpelled } from "../segment/term-spelling.js";
import type { KeywordLanguage } from "./language.js";
import { asProse } from "./prose.js";

/** `norm` is the same for all the variants of a noun. */
export type Noun = [norm: string, written: string];

/** An address, a figure, a lone letter, and the English function words that a model takes for foreign names. */
const NO_WORD =
  /:\/\/|^www\.|@\w|^\P{L}*$|^[\p{sc=Latin}\p{sc=Thai}\p{sc=Hiragana}\p{sc=Katakana}]$|^(?:the|of|and|for|with)$/u;

const formOf = ({ form }: Word): string => form;
const normOf = (word: Word): string => (word.norm ? normInCompound(word) : (word.lemma ?? word.form));

/** Those of each sentence. */
export function nounsOf({ text, sentences }: Document, language: KeywordLanguage): Noun[][] {
  return sentences.map((sentence) => nounsIn(asProse(text, sentence), language));
}

/** In the order of the text. A word in a compound is not given by itself. */
function nounsIn({ words, compounds }: Sentence, language: KeywordLanguage): Noun[] {
  const nouns: Noun[] = [];
  let next = 0;
  function add(range: WordRange): void {
    const noun = nounAt(words, range, language);
    if (noun) nouns.push(noun);
  }
  function addWordsBefore(end: number): void {
    for (; next < end; next++) if (language.isKeyword(words, next)) add({ first: next, last: next });
  }
  for (const range of compounds?.map(wordRanges(words)) ?? language.compounds(words)) {
    addWordsBefore(range.first);
    if (range.first <= range.last) add(range);
    next = range.last + 1;
  }
  addWordsBefore(words.length);
  return nouns;
}

function nounAt(words: readonly Word[], range: WordRange, language: KeywordLanguage): Noun | undefined {
  const { isKeyword, isPadding, isPolite, fold } = language;
  const shown = trimmed(words, range, isPadding);
  const core = trimmed(words, shown, isPolite);
  if (core.first === core.last && !(isSpelled(words[core.first]) && isKeyword(words, core.first))) return undefined;
  const norm = fold(joinWords(words, core, normOf));
  return NO_WORD.test(norm) ? undefined : [norm, joinWords(words, shown, formOf)];
}

function trimmed(words: readonly Word[], range: WordRange, drops: KeywordLanguage["isPadding"]): WordRange {
  let { first, last } = range;
  while (first < last && drops?.(words[last], "last")) last--;
  while (first < last && drops?.(words[first], "first")) first++;
  return { first, last };
}
