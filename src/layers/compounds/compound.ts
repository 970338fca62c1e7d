import type { Compound, Word } from "../../document/document.js";
import type { WordRange } from "../../document/word-ranges.js";

/** An inflected word keeps its ending, or 待ち時間 would become 待つ時間. */
export function normInCompound({ form, norm, inflection }: Word): string {
  return (inflection ? undefined : norm) ?? form;
}

/** The words of a range as one string, with a space wherever the text has a gap. */
export function joinWords(words: readonly Word[], { first, last }: WordRange, spell: (word: Word) => string): string {
  let joined = spell(words[first]);
  for (let index = first + 1; index <= last; index++) {
    joined += (words[index].start > words[index - 1].end ? " " : "") + spell(words[index]);
  }
  return joined;
}

export function compoundOf(words: readonly Word[], range: WordRange): Compound {
  const parts = words.slice(range.first, range.last + 1);
  const compound = { start: parts[0].start, end: words[range.last].end, norm: joinWords(words, range, normInCompound) };
  const readings = parts.flatMap(({ reading }) => reading || []);
  const isRead = parts.every(({ reading, form }) => reading || !/[\p{L}\p{N}]/u.test(form));
  if (!isRead || !readings.length) return compound;
  // A romanisation, such as pinyin, has a space between syllables.
  return { ...compound, reading: readings.join(/\p{sc=Latin}/u.test(readings[0]) ? " " : "") };
}
