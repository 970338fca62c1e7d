/**
 * Reads the numbers in a sentence together with their signs, counters and units. They are found in the text and not
 * piece by piece, so that a number reads the same however it was cut into words.
 */
import { integers } from "../../../memory/slab.js";
import type { Analysis } from "./analysis.js";
import { countedReadings, counterReading, table } from "./counters.js";
import { compoundSounds, signReading, spanSounds, weekdaysIn } from "./figures.js";
import type { Lookup } from "./lexemes.js";
import { digitByDigit, LONGEST_NUMBER, NUMERALS, numberSounds, reshared, type Sounds } from "./numerals.js";
import type { Piece } from "./pieces.js";
import { type ReadSentence, setReading } from "./sentence.js";
import { unitSymbol } from "./unit-symbols.js";

/** A sentence as the keys of its pieces spell it. */
interface Line {
  pieces: readonly Piece[];
  chosen: Analysis[];
  lookup: Lookup;
  text: string;
  /** Where each piece starts. */
  starts: Int32Array;
  /** The piece that each character is in, or that follows it if it is a space between pieces. */
  owners: Int32Array;
}

interface Counter {
  start: number;
  key: string;
  reading: string;
  /** Whether it is surely a counter, and not just a noun that a number changes the sound of. */
  sure: boolean;
}

const NUMERAL = new RegExp(`[${NUMERALS}]`, "g");
const ALL_NUMERALS = new RegExp(`^[${NUMERALS}]+$`);
const KANJI_DIGITS = /^[一二三四五六七八九]{2,}$/;
const COMPOUND = /^\d+(?:([-:/.⁄])\d+)(?:\1\d+)*/;
/** Digits that make no number, as in version 1.2.3. */
const NO_NUMBER = /^\d+(?:\.\d+){2,}/;
const BEFORE_EXACT_NUMBER = /(?:明治|大正|昭和|平成|令和|[第年月時])$/;
const MONTH_BEFORE = /(?:(?<![ヶヵかカケ箇])月 ?|\/)$/;
const CURRENCIES = table("¥:エン $:ドル €:ユーロ £:ポンド");
/** The symbols of units come before this code. */
const FIRST_JAPANESE = 0x3000;
/** How many characters before a number are looked at. */
const CONTEXT = 8;

function lineOf({ pieces, chosen, spaced }: ReadSentence, lookup: Lookup): Line {
  const starts = integers(pieces.length);
  const parts: string[] = [];
  let length = 0;
  for (let at = 0; at < pieces.length; at++) {
    const { key } = pieces[at];
    // ① and 100 are two numbers even side by side, and 3 万 is one even with its space.
    const afterDigit = at > 0 && pieces[at - 1].hasNumeral && /\d$/.test(pieces[at - 1].key);
    const apart = afterDigit && /^[\d百千万億兆]/.test(key) ? /^\d/.test(key) : spaced.size > 0 && spaced.has(at);
    if (apart) parts.push(" ");
    parts.push(key);
    starts[at] = apart ? length + 1 : length;
    length = starts[at] + key.length;
  }
  const owners = integers(length + 1);
  for (let at = 0, offset = 0; at < pieces.length; at++) {
    for (const end = starts[at] + pieces[at].key.length; offset < end; offset++) owners[offset] = at;
  }
  owners[length] = pieces.length;
  return { pieces, chosen, lookup, text: parts.join(""), starts, owners };
}

/** Whether の and a number follow the piece, as in 三分の一. */
function isDenominator({ pieces }: Line, at: number): boolean {
  return pieces[at + 1]?.key === "の" && pieces[at + 2]?.number !== undefined;
}

/** What counts the number that ends at `end`. It may be the rest of a piece, as the 人 of 一人 in 十一人 is. */
function counterAt(line: Line, end: number): Counter | undefined {
  const { pieces, chosen, text, starts, owners } = line;
  const start = text[end] === " " ? end + 1 : end;
  if (start >= text.length) return undefined;
  const unit =
    text.charCodeAt(start) < FIRST_JAPANESE ? unitSymbol(text.slice(start, start + LONGEST_NUMBER)) : undefined;
  if (unit) return { start, key: unit[0], reading: unit[1], sure: true };
  const at = owners[start];
  const { tag, number } = pieces[at];
  const key = pieces[at].key.slice(start - starts[at]);
  if (key === "分" && isDenominator(line, at)) return { start, key, reading: "ブン", sure: true };
  const listed = tag.family === "other" ? counterReading(key) : undefined;
  if (listed && (!tag.isName || start === end)) return { start, key, reading: listed, sure: true };
  const { reading, sound } = chosen[at];
  if (start > starts[at] || number || !reading) return undefined;
  const sure = tag.isCounter;
  return sure || (sound === "漢" && !/^[ハヒフヘホ]/.test(reading)) ? { start, key, reading, sure } : undefined;
}

/** Whether a numeral in kanji opens a number here, and is not part of a word such as 一緒 or 八百屋. */
function opensNumber(line: Line, start: number): boolean {
  const at = line.owners[start];
  const { key, tag } = line.pieces[at];
  if (start !== line.starts[at]) return false;
  // 二十歳 is a word of its own, ハタチ.
  if (tag.xpos === "名詞-数詞") return !/^二十[歳才]$/.test(key);
  const next = line.pieces[at + 1];
  if (key.endsWith("分") && isDenominator(line, at)) return true;
  if (!ALL_NUMERALS.test(key) || /^[数参]$/.test(key) || !next || line.starts[at + 1] > start + key.length)
    return false;
  if (key === "何") return next.tag.isCounter || /^[十百千万億兆]/.test(next.key);
  if (key === "〇" && next.key === "・") return /^[〇一二三四五六七八九]/.test(line.text.slice(start + 2));
  return next.tag.xpos === "名詞-数詞" || counterAt(line, start + key.length)?.sure === true;
}

/** The number that starts at `start`. It leaves out a last numeral that starts another word, as 千 does 千葉. */
function numberAt(line: Line, start: number, before: string): Sounds {
  const { text, starts, owners } = line;
  const ahead = text.slice(start, start + LONGEST_NUMBER);
  if (/^[0〇][1-9一二三四五六七八九] ?[年月日時分秒]/.test(ahead)) return ["", ...numberSounds(ahead[1])];
  const exact = BEFORE_EXACT_NUMBER.test(before) || ahead[2] === "月";
  const sounds = numberSounds(ahead, exact);
  const end = start + sounds.length;
  const last = owners[end - 1];
  const digits = ahead.slice(0, sounds.length);
  if (KANJI_DIGITS.test(digits) && !counterAt(line, end)?.sure) {
    // Such digits may be a word, as 七五三 is, or the day in the name of an event, as in 二・二六事件.
    const word = line.lookup(digits).find(({ tag }) => tag.xpos.startsWith("名詞-普通名詞"));
    if (word?.reading && digits.length > 2) return reshared(digitByDigit(digits), word.reading);
    if (/(?<![〇一二三四五六七八九])[一二三四五六七八九]・$/.test(before)) return digitByDigit(digits);
  }
  if (owners[end] !== last || /\d/.test(text[end - 1]) || counterAt(line, end)) return sounds;
  return numberSounds(text.slice(start, Math.max(start, starts[last])), exact);
}

function countedSounds(sounds: Sounds, gap: number, { key, reading }: Counter, afterMonth: boolean): Sounds {
  const plain = sounds.join("");
  const [number, counter] = reading === "ブン" ? [plain, reading] : countedReadings(plain, key, reading, afterMonth);
  const shared = number === plain ? sounds : reshared(sounds, number);
  return shared.concat(spanSounds(gap, ""), spanSounds(key.length, counter));
}

/** For the sounds of a number, which are one array each time it is met, how it was counted by each counter. */
const counted = new WeakMap<Sounds, { counter: Counter; afterMonth: boolean; sounds: Sounds }[]>();
const COUNTERS_A_NUMBER = 24;

function withCounter(number: Sounds, gap: number, counter: Counter, afterMonth: boolean): Sounds {
  if (gap > 0) return countedSounds(number, gap, counter, afterMonth);
  const known = counted.get(number) ?? [];
  for (const each of known) {
    if (each.counter.key === counter.key && each.counter.reading === counter.reading && each.afterMonth === afterMonth)
      return each.sounds;
  }
  const sounds = countedSounds(number, gap, counter, afterMonth);
  if (known.length === 0) counted.set(number, known);
  if (known.length < COUNTERS_A_NUMBER) known.push({ counter, afterMonth, sounds });
  return sounds;
}

/** The sounds of the date, time or other figure with marks in it that starts at `start`. */
function compoundAt(line: Line, start: number, before: string): Sounds | undefined {
  const figure = COMPOUND.exec(line.text.slice(start, start + LONGEST_NUMBER))?.[0];
  if (!figure || /\d[./:]$/.test(before)) return undefined;
  const end = start + figure.length;
  const after = line.text.slice(end, end + LONGEST_NUMBER);
  if (/^\.\d/.test(after)) return undefined;
  const counter = counterAt(line, end);
  const counts = counter?.sure === true && !/^[月日時]/.test(counter.key);
  const sounds = compoundSounds(figure, { before, after, counts });
  return sounds && counts && sounds[0].includes("ブンノ")
    ? withCounter(sounds, counter.start - end, counter, false)
    : sounds;
}

/** The sounds of each character that is part of a number, its sign or its counter. */
function soundsOf(line: Line): (string | undefined)[] {
  const { pieces, chosen, text, owners } = line;
  const all = new Array<string | undefined>(text.length);
  let done = -Infinity;
  while (NUMERAL.test(text)) {
    const start = NUMERAL.lastIndex - 1;
    const inDigits = text[start] <= "9";
    if (start < done || !(inDigits || opensNumber(line, start))) continue;
    const before = text.slice(Math.max(0, start - CONTEXT), start);
    let sounds = inDigits ? compoundAt(line, start, before) : undefined;
    if (!sounds) {
      const ahead = text.slice(start, start + LONGEST_NUMBER);
      if (inDigits && (NO_NUMBER.test(ahead) || /\d\.?$/.test(before))) continue;
      sounds = numberAt(line, start, before);
      if (sounds.length === 0 || sounds.length === LONGEST_NUMBER) continue;
      const end = start + sounds.length;
      const counter = counterAt(line, end);
      // A lone kanji that counts nothing, as in 一休み, keeps the reading that was chosen for it.
      const isPrefix = !inDigits && sounds.length === 1 && pieces[owners[start] + 1]?.isContent;
      if (!counter && isPrefix && chosen[owners[start]].reading) continue;
      const symbol = CURRENCIES.get(before.slice(-1));
      const currency = symbol === counter?.reading ? undefined : symbol;
      // A hyphen straight after another number makes a range.
      const inRange = start - done <= (text[start - 2] === " " ? 2 : 1);
      const sign = inRange ? undefined : signReading(before, text.slice(end, end + CONTEXT));
      if (sign || currency) all[start - 1] = sign ?? "";
      if (currency) sounds = reshared(sounds, countedReadings(sounds.join(""), "円", currency, false).join(""));
      else if (counter) sounds = withCounter(sounds, counter.start - end, counter, MONTH_BEFORE.test(before));
    }
    for (let index = 0; index < sounds.length; index++) all[start + index] = sounds[index];
    done = start + sounds.length;
  }
  for (const [offset, reading] of weekdaysIn(text)) all[offset] = reading;
  return all;
}

/** Changes the sentence's readings. A piece that the rules read only in part, such as 3D, stays as it is. */
export function readCounts(sentence: ReadSentence, lookup: Lookup): void {
  const { pieces } = sentence;
  const line = lineOf(sentence, lookup);
  const all = soundsOf(line);
  for (let offset = 0, at = -1; offset < all.length; offset++) {
    if (all[offset] === undefined || line.owners[offset] === at) continue;
    at = line.owners[offset];
    const { key } = pieces[at];
    let reading: string | undefined;
    for (let index = 0; index < key.length; index++) {
      const sound = all[line.starts[at] + index];
      if (sound !== undefined) reading = (reading ?? "") + sound;
      else if (key.length === 1 || !"-~〜/() ".includes(key[index])) {
        reading = undefined;
        break;
      }
    }
    if (reading !== undefined) setReading(sentence, at, reading);
  }
}
