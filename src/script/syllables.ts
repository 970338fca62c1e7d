/** Shares a reading that is written in syllables, as pinyin is, among the characters of its word. */
import type { ReadRun } from "./furigana.js";

const HAN = "\\p{sc=Han}\\p{M}*";
/** Ways to cut a word, the likeliest first. Digits and letters may be read together, one by one, or not at all. */
const CUTS = [new RegExp(`${HAN}|\\P{sc=Han}+`, "gu"), /\P{M}\p{M}*/gu];
const HAN_OR_OTHERS = new RegExp(`(${HAN})|\\P{sc=Han}+`, "gu");

/**
 * Cuts `form` into runs with a syllable of `reading` each: 银行 and "yín háng" give 银 yín and 行 háng. A word with
 * too few or too many syllables stays one run. The runs spell the form in full.
 */
export function alignSyllables(form: string, reading: string): ReadRun[] {
  const syllables = reading.trim().split(/\s+/);
  const runs = [...form.matchAll(HAN_OR_OTHERS)];
  if (runs.filter(([, han]) => han).length === syllables.length) {
    let next = 0;
    return runs.map(([text, han]) => ({ text, reading: han ? syllables[next++] : "" }));
  }
  const texts = CUTS.map((cut): string[] => form.match(cut) ?? []).find(({ length }) => length === syllables.length);
  return texts?.map((text, index) => ({ text, reading: syllables[index] })) ?? [{ text: form, reading }];
}
