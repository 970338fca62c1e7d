/** Shares a reading that is written in syllables, as pinyin is, among the characters of its word. */
import type { ReadRun } from "./furigana.js";
import { pinyinPieces } from "./pinyin.js";

/**
 * Cuts `form` into runs with a syllable of `reading` each: 银行 and "yín háng" give 银 yín and 行 háng. Digits and
 * letters may be read or not. A word with too few or too many syllables stays one run. The runs spell the form in full.
 */
export function alignSyllables(form: string, reading: string): ReadRun[] {
  const syllables = reading.trim().split(/\s+/);
  const all = pinyinPieces(form);
  const pieces = all.length === syllables.length ? all : all.filter(({ isHan }) => isHan);
  if (pieces.length !== syllables.length) return [{ text: form, reading }];
  const runs: ReadRun[] = [];
  let done = 0;
  for (const [index, { text, start }] of pieces.entries()) {
    // A variation selector belongs to the character before it.
    const end = start + text.length + (form.slice(start + text.length).match(/^\p{M}+/u)?.[0].length ?? 0);
    runs.push({ text: form.slice(done, start), reading: "" });
    runs.push({ text: form.slice(Math.max(done, start), end), reading: syllables[index] });
    done = end;
  }
  return [...runs, { text: form.slice(done), reading: "" }];
}
