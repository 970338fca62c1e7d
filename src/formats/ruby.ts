import type { Document, Span, Word } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import { SPACE, SPACE_RUNS } from "../document/white-space.js";
import { alignReading, hasKanji, type ReadRun } from "../script/furigana.js";
import { toHiragana, toKatakana } from "../script/kana.js";
import { withoutMarkup } from "./aozora/notation.js";
import type { Part } from "./part.js";

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/**
 * The text as HTML, with hiragana over its kanji: 食べる gives `<ruby>食<rt>た</rt></ruby>べる`. All of the text is
 * escaped and kept, and `<br>` stands before each line break. A word with no reading has no ruby.
 */
export function toRuby(document: Document): string {
  const words = document.sentences.flatMap((sentence) => sentence.words);
  // A model that gives readings gives a word a normal form even if it cannot read it.
  const unread = words.every(({ reading, norm }) => reading === undefined && norm === undefined);
  if (unread && words.some(({ form }) => /\p{Lo}/u.test(form))) throw noReadings();
  return rubyHtml(document);
}

export function noReadings(): KugiriError {
  return new KugiriError("no-readings", "Ruby needs readings, and this model gives none. Parse with ja or ja-luw.");
}

/** `toRuby` for a caller that has checked the model. */
export function rubyHtml({ text, sentences }: Document, part?: Part): string {
  const words = withCounters(
    withSharedReadings(
      sentences.flatMap((sentence) => sentence.words),
      text,
    ),
  );
  let html = "";
  let done = part?.before ? sentences[0].start : 0;
  for (const [index, word] of words.entries()) {
    if (word.start < done) continue;
    html += escaped(withoutMarkup(text.slice(done, word.start)));
    const written = text.slice(word.start, word.end);
    // The words of a multiword token share its span, and none of them spells it.
    html += words[index + 1]?.start < word.end ? escaped(written) : annotated(word, written);
    done = word.end;
  }
  return html + escaped(withoutMarkup(text.slice(done, part?.next)));
}

/** Hiragana, and the stretch of text that they stand over. */
export interface Furigana extends Span {
  kana: string;
}

/** The ruby that `toRuby` writes, as spans. Over a word whose span holds more than its form, it is not parted. */
export function furiganaOf(words: Word[]): Furigana[] {
  return withCounters(withSharedReadings(words)).flatMap(({ form, reading, start, end }) => {
    if (!reading || !takesRuby(form)) return [];
    const whole = { text: form, reading: toKatakana(reading) };
    if (end - start !== form.length) return isRead(whole) ? [{ start, end, kana: toHiragana(whole.reading) }] : [];
    let offset = start;
    return alignReading(form, whole.reading).flatMap((run) => {
      offset += run.text.length;
      return isRead(run) ? [{ start: offset - run.text.length, end: offset, kana: toHiragana(run.reading) }] : [];
    });
  });
}

/** Joins a word whose reading is empty to the one before, which holds the reading of both: 一寸 is ちょっと. */
function withSharedReadings(words: Word[], text = ""): Word[] {
  const joined: Word[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    if (word.reading !== "" || !last?.reading || last.end > word.start) joined.push(word);
    else {
      const form = last.form + withoutMarkup(text.slice(last.end, word.start)) + word.form;
      joined[joined.length - 1] = { ...last, form, end: word.end };
    }
  }
  return joined;
}

/** Joins a figure to its counter where they are read as one: 1人 is ひとり, and り over 人 would mislead. */
function withCounters(words: Word[]): Word[] {
  const joined: Word[] = [];
  for (const word of words) {
    const figure = joined.at(-1);
    joined.push(word);
    if (!figure?.reading || !word.reading || figure.end !== word.start) continue;
    if (!/^[0-9０-９]{1,2}$/.test(figure.form) || !hasKanji(word.form[0])) continue;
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

function annotated({ form, reading }: Word, written: string): string {
  const wrapped = written !== form && written.replace(SPACE_RUNS, "") === form.replace(SPACE_RUNS, "");
  if (!reading || !takesRuby(form)) return escaped(wrapped ? written : form);
  const runs = alignReading(form, toKatakana(reading));
  let html = "";
  for (const run of wrapped ? asWritten(runs, written) : runs) {
    const base = escaped(run.text);
    html += isRead(run) ? `<ruby>${base}<rt>${escaped(toHiragana(run.reading))}</rt></ruby>` : base;
  }
  return html;
}

function isRead({ text, reading }: ReadRun): boolean {
  return takesRuby(text) && /[ァ-ヺ]/.test(reading) && !hasKanji(reading);
}

/** ※ stands for a kanji that Aozora Bunko could not type. */
function takesRuby(text: string): boolean {
  return hasKanji(text) || text.includes("※");
}

/** The runs with the line wraps that the form leaves out. A wrap between two runs is a run of its own. */
function* asWritten(runs: ReadRun[], written: string): Generator<ReadRun> {
  let end = 0;
  for (const { text, reading } of runs) {
    const gap = end;
    while (SPACE.test(written.charAt(end))) end++;
    const start = end;
    for (let left = text.replace(SPACE_RUNS, "").length; left > 0; end++) if (!SPACE.test(written[end])) left--;
    yield { text: written.slice(gap, start), reading: "" };
    yield { text: written.slice(start, end), reading };
  }
}

function escaped(text: string): string {
  return text.replace(/[&<>"']|\r\n?|\n/g, (found) => ESCAPES[found] ?? `<br>${found}`);
}
