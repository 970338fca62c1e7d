/** Where ruby stands over a text, and what it says. Every writer of ruby is built on these spans. */
import type { Span, Word } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import { SPACE } from "../document/white-space.js";
import { alignReading, hasKanji, type ReadRun } from "../script/furigana.js";
import { toHiragana, toKatakana } from "../script/kana.js";
import { type Grade, isBeyond } from "../script/reading-level.js";
import { alignSyllables } from "../script/syllables.js";

/** A stretch of text, and the hiragana or the syllable that stands over it. */
export interface RubySpan extends Span {
  reading: string;
}

export interface RubyOptions {
  /** The last year of Japanese school that the reader has finished. A word of kanji taught by then has no ruby. */
  grade?: Grade;
}

export type ReadWord = Pick<Word, "start" | "end" | "form" | "reading" | "xpos">;

const KANA = /[ぁ-ヺ]/;

/** A document names no language, so the script of a reading decides how it is set. */
export function isKana(reading: string): boolean {
  return KANA.test(reading);
}

/**
 * The ruby of `words`, in order and apart. The span of a word may hold a wrap or markup that its form leaves out. Its
 * reading is then parted only if `text` is given.
 */
export function rubyOf(words: readonly ReadWord[], text = "", { grade }: RubyOptions = {}): RubySpan[] {
  // The words of a multiword token share its span, and none of them spells it.
  const apart = words.filter(({ start, end }, at) => !(words[at - 1]?.end > start || words[at + 1]?.start < end));
  const joined = withCounters(withSharedReadings(apart));
  const spans: RubySpan[] = [];
  for (const word of grade === undefined ? joined : beyond(grade, joined)) {
    const { form, reading } = word;
    if (!reading || !takesRuby(form)) continue;
    const kana = isKana(reading);
    if (!kana && grade !== undefined) {
      throw new KugiriError("no-grades", "A grade is a year of Japanese school, and these readings are not in kana.");
    }
    const runs = kana ? alignReading(form, toKatakana(reading)) : alignSyllables(form, reading);
    for (const run of placed(runs, word, text) ?? [{ ...word, text: form, reading }]) {
      const isRead = takesRuby(run.text) && (kana ? KANA : /\p{L}/u).test(run.reading) && !hasKanji(run.reading);
      if (isRead) spans.push({ start: run.start, end: run.end, reading: toHiragana(run.reading) });
    }
  }
  return spans;
}

/** ※ stands for a kanji that Aozora Bunko could not type. */
function takesRuby(text: string): boolean {
  return hasKanji(text) || text.includes("※");
}

/** The runs of a word at their offsets. Nothing if its characters cannot be found. */
function placed(runs: ReadRun[], { form, start, end }: ReadWord, text: string): (ReadRun & Span)[] | undefined {
  const written = end - start === form.length ? form : text.slice(start, end);
  const found: (ReadRun & Span)[] = [];
  let done = 0;
  for (const run of runs) {
    let first: number | undefined;
    for (const character of run.text) {
      if (SPACE.test(character)) continue;
      const index = written.indexOf(character, done);
      if (index < 0) return undefined;
      first ??= index;
      done = index + character.length;
    }
    found.push({ text: run.text, reading: run.reading, start: start + (first ?? done), end: start + done });
  }
  return found;
}

/** Joins a word whose reading is empty to the one before, which holds the reading of both: 一寸 is ちょっと. */
function withSharedReadings(words: ReadWord[]): ReadWord[] {
  const joined: ReadWord[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    if (word.reading !== "" || !last?.reading) joined.push(word);
    else joined[joined.length - 1] = { ...last, form: last.form + word.form, end: word.end };
  }
  return joined;
}

/** Joins a figure to its counter where they are read as one: 1人 is ひとり, and り over 人 would mislead. */
function withCounters(words: ReadWord[]): ReadWord[] {
  const joined: ReadWord[] = [];
  for (const word of words) {
    const figure = joined.at(-1);
    joined.push(word);
    if (!figure?.reading || !word.reading || figure.end !== word.start) continue;
    if (!/^[0-9０-９]{1,2}$/.test(figure.form) || !hasKanji(word.form[0]) || !isKana(word.reading)) continue;
    const both = {
      ...word,
      start: figure.start,
      form: figure.form + word.form,
      reading: figure.reading + word.reading,
    };
    if (alignReading(both.form, both.reading)[0].text !== figure.form) joined.splice(-2, 2, both);
  }
  return joined;
}

/** The words that hold a kanji beyond `grade`. A reader sees a word and its affixes as one, as in 図書|館. */
function beyond(grade: Grade, words: ReadWord[]): ReadWord[] {
  const groups: ReadWord[][] = [];
  for (const [index, word] of words.entries()) {
    const last = words[index - 1];
    const bound = last?.end === word.start && (last.xpos === "接頭辞" || word.xpos?.startsWith("接尾辞"));
    if (bound) groups[groups.length - 1].push(word);
    else groups.push([word]);
  }
  return groups.filter((group) => group.some(({ form }) => isBeyond(grade, form))).flat();
}
