/** Finds which part of a word's reading belongs to which part of its spelling. */
import { looseKana, toKatakana } from "./kana.js";

/** A stretch of a word, and its share of the reading, in katakana. */
export interface ReadRun {
  text: string;
  reading: string;
}

/** With 々, 〆, the ヶ of 一ヶ月, the ※ and 〓 that stand for a missing kanji, and variation selectors. */
const KANJI = "\\p{sc=Han}〆ヵヶ※〓\\ufe00-\\ufe0f\\u{e0100}-\\u{e01ef}";
const KANA = "ぁ-ゖゝゞァ-ヴヽヾーｦ-ﾟ\\u3099\\u309a";
/** ケ between kanji, as in 茅ケ崎, may be ヶ written large. */
const KANJI_WITH_KE = `[${KANJI}](?:[${KANJI}]|ケ(?=\\p{sc=Han}))*`;
const NUMBER = "[0-9０-９]+(?:[,，.．][0-9０-９]+)*";
const FINE_RUNS = new RegExp(`([${KANJI}]+)|([${KANA}]+)|(${NUMBER})|[^${KANJI}${KANA}0-9０-９]+`, "gu");
const COARSE_RUNS = new RegExp(`((?:${KANJI_WITH_KE}|[^${KANA}])+)|([${KANA}]+)`, "gu");

/** Its reading ends in a counter that is not written, which must not go to the kanji after it, as in 10:30頃. */
const DATE_OR_TIME = /\p{Nd}[:：/／]\p{Nd}|\p{Nd}{4}([-－.．])\p{Nd}+\1\p{Nd}|[¥￥$＄€£]\p{Nd}/u;

/** Longer words keep their reading whole, which bounds the search. */
const LONGEST_WORD = 100;
const KANA_PER_KANJI = 1.7;
const MAX_KANA_PER_CHARACTER = 10;
const NEVER_FIRST = /[ァィゥェォッャュョンー]/;
/** How the digits 1 to 9 are read. */
const DIGITS = "イチ|イッ ニ サン ヨン|ヨ|シ ゴ ロク|ロッ ナナ|シチ ハチ|ハッ キュウ|ク".split(" ");
/** How a number ends, by its count of final zeros from 1. */
const ROUND_ENDINGS = ["ジュウ|ジュッ|ジッ", "[ヒビピ]ャ[クッ]", "[セゼ]ン", "マン"];

/** The names of the letters A to Z. */
const LETTERS = (
  "エ[ーイ] ビー シー ディ?ー イー エフ ジー エ[イッ]チ アイ ジェ[ーイ] ケ[ーイ] エル エム エヌ オー ピー キュー " +
  "アール エス ティー ユー ブイ ダブリュー? エックス ワイ ゼット"
).split(" ");

/** Where a run may end in the reading if it begins at `start`, each with the cost of that choice. */
type Endings = (start: number) => [end: number, cost: number][];

export function hasKanji(text: string): boolean {
  return /[\p{sc=Han}〆]/u.test(text);
}

/**
 * Cuts `form` into runs of kanji, kana, digits and other signs, and shares `reading` among them: 取り扱い gives 取 ト,
 * り リ, 扱 アツカ and い イ. What cannot be parted, such as 1人, stays one run. The runs spell both in full.
 */
export function alignReading(form: string, reading: string): ReadRun[] {
  const whole = [{ text: form, reading }];
  if (form.length > LONGEST_WORD || reading.length > MAX_KANA_PER_CHARACTER * form.length) return whole;
  const exact = (kana: string): string => kana;
  return (
    (DATE_OR_TIME.test(form) ? undefined : align(form, reading, FINE_RUNS, exact)) ??
    align(form, reading, COARSE_RUNS, exact) ??
    align(form, reading, COARSE_RUNS, looseKana) ??
    whole
  );
}

function align(form: string, reading: string, runs: RegExp, fold: (kana: string) => string): ReadRun[] | undefined {
  const folded = fold(reading);
  let paths = new Map<number, { cost: number; runs: ReadRun[] }>([[0, { cost: 0, runs: [] }]]);
  for (const [text, kanji, kana, digits] of form.matchAll(runs)) {
    let endings: Endings;
    if (kanji) endings = kanjiEndings(kanji, reading);
    else if (kana) endings = kanaEndings(fold(toKatakana(kana.normalize("NFKC"))), folded);
    else if (digits) endings = numberEndings(digits, reading);
    else endings = signEndings(text, reading);
    const longer: typeof paths = new Map();
    for (const [start, path] of paths) {
      for (const [end, cost] of endings(start)) {
        if (path.cost + cost >= (longer.get(end)?.cost ?? Infinity) - 1e-9) continue;
        longer.set(end, { cost: path.cost + cost, runs: [...path.runs, { text, reading: reading.slice(start, end) }] });
      }
    }
    paths = longer;
  }
  return paths.get(reading.length)?.runs;
}

/** Any stretch will do, but the nearer to the usual length the better. */
function kanjiEndings(kanji: string, reading: string): Endings {
  const count = [...kanji].length;
  return (start) => {
    if (NEVER_FIRST.test(reading.charAt(start))) return [];
    const most = Math.min(reading.length - start, MAX_KANA_PER_CHARACTER * count);
    return Array.from({ length: most }, (_, index) => [start + index + 1, (index + 1 - KANA_PER_KANJI * count) ** 2]);
  };
}

/** An iteration mark or ー stands for any one kana. */
function kanaEndings(kana: string, reading: string): Endings {
  return (start) => {
    const fits = [...kana].every((each, index) => each === reading[start + index] || "ヽヾー".includes(each));
    return fits && start + kana.length <= reading.length ? [[start + kana.length, 0]] : [];
  };
}

/** Only a regular reading is found, so 3本 is parted and 20日, ハツカ, is not. */
function numberEndings(number: string, reading: string): Endings {
  const digits = number.normalize("NFKC").replace(/[,.]/g, "");
  const significant = digits.replace(/0+$/, "");
  const zeros = digits.length - significant.length;
  // A 1 before another digit is silent, as in 15, ジュウゴ.
  const spoken = [...significant].filter(
    (digit, index) => digit > "1" || (digit === "1" && index === digits.length - 1),
  );
  const parts = spoken.map((digit) => DIGITS[Number(digit) - 1]);
  if (zeros) parts.push(significant ? ROUND_ENDINGS[Math.min(zeros, ROUND_ENDINGS.length) - 1] : "ゼロ|レイ");
  return (start) => {
    if (reading.startsWith(number, start)) return [[start + number.length, 0]];
    let end = start;
    for (const part of parts) {
      const found = new RegExp(part).exec(reading.slice(end));
      if (!found) return [];
      end += found.index + found[0].length;
    }
    return [[end, 0]];
  };
}

/** Other signs stand in the reading as they are. Letters, plus and minus may be spelled out, and marks silent. */
function signEndings(signs: string, reading: string): Endings {
  return (start) => {
    if (reading.startsWith(signs, start)) return [[start + signs.length, 0]];
    const sign = /[-−－+＋±▲△]$/.test(signs) && /^(?:プラス)?マイナス|^プラス/.exec(reading.slice(start));
    if (sign && !/\p{L}/u.test(signs)) return [[start + sign[0].length, 0]];
    const spelled = [...signs.normalize("NFKC").toLowerCase()].map((letter) => LETTERS[letter.charCodeAt(0) - 0x61]);
    const found = spelled.every(Boolean) && new RegExp(`^(?:${spelled.join(")(?:")})`).exec(reading.slice(start));
    if (found) return [[start + found[0].length, 0]];
    return /[\p{L}\p{N}\p{S}%％]/u.test(signs) ? [] : [[start, 0]];
  };
}
