/** Compares pinyin with a corpus's, character by character. */
import type { Word } from "../document/document.js";
import { alignSyllables } from "../script/syllables.js";
import type { ReadingScore } from "./gold-readings.js";

type ReadWord = Pick<Word, "form" | "start" | "reading">;

/** Each Han character that has a syllable, by its offset in the text. */
export function syllablesByOffset(words: readonly ReadWord[]): Map<number, { text: string; reading: string }> {
  const found = new Map<number, { text: string; reading: string }>();
  for (const { form, reading, start } of words) {
    let offset = start;
    for (const run of reading ? alignSyllables(form, reading) : []) {
      if (/^\p{sc=Han}$/u.test(run.text)) found.set(offset, run);
      offset += run.text.length;
    }
  }
  return found;
}

export function scorePinyin(gold: readonly ReadWord[], system: readonly ReadWord[]): ReadingScore {
  const read = syllablesByOffset(system);
  const wanted = [...syllablesByOffset(gold)];
  const wrong = wanted
    .filter(([offset, { reading }]) => read.get(offset)?.reading !== reading)
    .map(([offset, { text, reading }]) => `${text} ${read.get(offset)?.reading ?? "-"}, not ${reading}`);
  return { total: wanted.length, right: wanted.length - wrong.length, wrong };
}
