/** Takes Aozora Bunko's markup out of a text, and remembers where everything stood. */
import type { Span } from "../../document/document.js";
import { jisX0213 } from "./jis-x-0213.js";
import { NOTE, NOTE_BREAK, RUBY } from "./notation.js";
import { readingOf } from "./ruby-reading.js";

/** The author's reading, in katakana, of a span of the plain text. */
export interface Ruby extends Span {
  reading: string;
}

export interface PlainText {
  text: string;
  /** Where each unit of `text` starts and ends in the original. A gaiji covers its whole note. */
  starts: Int32Array;
  ends: Int32Array;
  /** In order, and apart. */
  rubies: Ruby[];
}

const MARKUP = new RegExp(`※?${NOTE}|${RUBY}|／″?＼|｜|[\\r\\n]`, "g");
/** A 割り注 is the author's own note, set small in the line. */
const INLINE_NOTE_START = /^［＃(?:ここから)?割り?注］$/;
const INLINE_NOTE_END = /^［＃(?:ここで)?割り?注終わり］$/;
/** Without a ｜, ruby reads the run of characters of one of these kinds before it. */
const KINDS = [
  /[\p{sc=Han}〆ヶ※〓〳-〵]/u,
  /[ぁ-ゖゝゞ〳-〵]/,
  /[ァ-ヺーヽヾ〳-〵]/,
  /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{Nd}'’&＆.．-]/u,
];

/** The parts of `original` that `spans` name, as one text. */
export function plainText(original: string, spans: Span[]): PlainText {
  const units: string[] = [];
  const starts = new Int32Array(original.length);
  const ends = new Int32Array(original.length);
  const rubies: Ruby[] = [];
  function add(text: string, start: number, end: number): void {
    for (let index = 0; index < text.length; index++) {
      starts[units.length] = start;
      ends[units.length] = end;
      units.push(text[index]);
    }
  }
  function copy(start: number, end: number): void {
    for (let index = start; index < end; index++) add(original[index], index, index + 1);
  }
  for (const span of spans) {
    let done = span.start;
    /** Where the last ruby or line ended, and where a ｜ stands since. */
    let earliest = units.length;
    let marked: number | undefined;
    /** Whether the open inline note has brackets of its own. */
    let bracketed: boolean | undefined;
    for (const { 0: found, index } of original.slice(span.start, span.end).matchAll(MARKUP)) {
      const start = span.start + index;
      copy(done, start);
      done = start + found.length;
      if (found === "｜") marked = units.length;
      else if (found[0] === "※") add(gaiji(found) ?? "※", start, done);
      else if (found[0] === "／") {
        add(found.length === 2 ? "〳" : "〴", start, done - 1);
        add("〵", done - 1, done);
      } else if (INLINE_NOTE_START.test(found)) {
        bracketed =
          /[（(〔]/.test(units.at(-1) ?? "") || /^[（(〔][^）)〕]*[）)〕]［＃/.test(original.slice(done, done + 1000));
        if (!bracketed) add("（", start, done);
      } else if (INLINE_NOTE_END.test(found)) {
        if (!(bracketed ?? /[）)〕]/.test(original.charAt(done)))) add("）", start, done);
        bracketed = undefined;
      } else if (found === NOTE_BREAK) add(" ", start, done);
      else if (found[0] !== "［") {
        if (found[0] === "《") {
          const base = marked ?? baseStart(units, earliest);
          const kana = plainText(found, [{ start: 1, end: found.length - 1 }]).text;
          const reading = readingOf(kana, units.slice(base).join(""));
          if (reading && base < units.length) rubies.push({ start: base, end: units.length, reading });
        } else copy(start, done);
        earliest = units.length;
        marked = undefined;
      }
    }
    copy(done, span.end);
  }
  return { text: units.join(""), starts, ends, rubies };
}

/** The character that a note such as ※［＃「木＋世」、第3水準1-85-56］ or ※［＃「口＋世」、U+546D、12-3］ names. */
function gaiji(note: string): string | undefined {
  // The description in 「」 may name other characters, as parts of this one.
  const name = note.slice(note.lastIndexOf("」") + 1);
  const [, hex] = /U\+(10[\da-f]{4}|[\da-f]{4,5})(?![\da-f])/i.exec(name) ?? [];
  if (hex) return String.fromCodePoint(Number.parseInt(hex, 16)).toWellFormed();
  const [, plane, row, cell] = /(?:水準|、)([12])-(\d\d?)-(\d\d?)[、］]/.exec(name) ?? [];
  return plane && jisX0213(Number(plane), Number(row), Number(cell));
}

function baseStart(units: string[], earliest: number): number {
  const before = (end: number): string =>
    (/[\udc00-\udfff]/.test(units[end - 1]) ? units[end - 2] : "") + units[end - 1];
  let start = units.length;
  while (start > earliest && /[〳-〵]/.test(units[start - 1])) start--;
  const kind = start > earliest && KINDS.find((each) => each.test(before(start)));
  if (!kind) return Math.max(earliest, start - 1);
  while (start > earliest && kind.test(before(start))) start -= before(start).length;
  // A mark at the start repeats something before the run.
  while (/[〳-〵]/.test(units[start])) start++;
  return Math.max(earliest, start);
}
