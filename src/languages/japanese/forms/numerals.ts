/** Reads numbers aloud, in katakana. */
import { memoize } from "../../../memory/memoize.js";

/** Each character's share of a reading. A silent character, such as the comma of 1,200, has "". */
export type Sounds = readonly string[];

const DIGITS = ["ゼロ", "イチ", "ニ", "サン", "ヨン", "ゴ", "ロク", "ナナ", "ハチ", "キュウ"];
const PLACES = ["", "ジュウ", "ヒャク", "セン"];
const MYRIADS = ["", "マン", "オク", "チョウ"];
const KANJI_DIGITS = "〇一二三四五六七八九";
const FORMAL = "零壱弐参拾阡萬";
const INFORMAL = "〇一二三十千万";
const NAMES: Record<string, string> = {
  十: "ジュウ",
  廿: "ニジュウ",
  百: "ヒャク",
  千: "セン",
  万: "マン",
  億: "オク",
  兆: "チョウ",
  何: "ナン",
  数: "スウ",
  幾: "イク",
};

/** The characters that a number is written in, for a character class. */
export const NUMERALS = `\\d${KANJI_DIGITS}${FORMAL}${Object.keys(NAMES).join("")}`;
/** Anything longer is no number that is read aloud, and is not worth matching. */
export const LONGEST_NUMBER = 40;

const DIGIT = `[${KANJI_DIGITS}]`;
const MEASURE = "[%°a-zァ-ヺ倍度秒万億兆]";
/** ・ and 点 also part two numbers, as in 二・三年生, so they need some sign of being a decimal point. */
const KANJI_DECIMALS = `(?:\\.|(?<=〇)・|[・点](?=${DIGIT}+${MEASURE})|点(?=${DIGIT}{2})|(?<!${DIGIT}{2})・(?=${DIGIT}{2,}(?!\\p{sc=Han})))${DIGIT}+`;
const IN_DIGITS = "(?:\\d{1,3}(?:,\\d{3})+(?!\\d)|\\d+)(?:\\.\\d+)?";
const IN_KANJI = `(?:${DIGIT}{1,3}(?:[,、]${DIGIT}{3})+(?!${DIGIT})|${DIGIT}+|(?<=[十百千])(?=[・点.]))(?:${KANJI_DECIMALS})?`;
const FIGURE = `${IN_DIGITS}|${IN_KANJI}|[何数幾]`;
const NUMBER = new RegExp(`^(?:(?:${FIGURE})?[十廿百千万億兆])*(?:${FIGURE})?`, "u");
/** Two kanji that count up mean "two or three", as in 二三日. */
const ROUGH = /^(?:一二|二三|三四|四五|五六|六七|七八|八九)$/;

/** The sound changes inside a number. Each keeps the length. */
const FUSIONS: [RegExp, string][] = [
  [/(サン|ナン)ヒャク/g, "$1ビャク"],
  [/ロクヒャク/g, "ロッピャク"],
  [/ハチヒャク/g, "ハッピャク"],
  [/(サン|ナン)セン/g, "$1ゼン"],
  [/(イ|ハ)チ(セン|チョウ|テン)/g, "$1ッ$2"],
  [/ジュウ(チョウ|テン)/g, "ジュッ$1"],
];

/** Shares a changed reading as `sounds` shared the plain one. The last character that is spoken takes what is left. */
export function reshared(sounds: Sounds, reading: string): Sounds {
  let left = sounds.join("").length;
  let end = 0;
  const shares: string[] = [];
  for (const { length } of sounds) {
    const start = end;
    left -= length;
    end = left === 0 ? reading.length : end + length;
    shares.push(reading.slice(start, end));
  }
  return shares;
}

function inArabic(figure: string): string {
  return figure.replace(/[〇一二三四五六七八九]/g, (kanji) => String(KANJI_DIGITS.indexOf(kanji)));
}

export function digitByDigit(digits: string): Sounds {
  return Array.from(inArabic(digits), (digit) => DIGITS[Number.parseInt(digit, 10)] ?? "");
}

/** In a `large` number, one of 10,000 or more, a thousand is イッセン. */
function wholeNumber(figure: string, large: boolean): Sounds {
  const digits = figure.replace(/\D/g, "");
  if (digits.startsWith("0") || digits.length > PLACES.length * MYRIADS.length) return digitByDigit(figure);
  const sounds = Array.from(digits, () => "");
  for (let index = 0; index < digits.length; index++) {
    const digit = Number(digits[index]);
    const power = digits.length - 1 - index;
    const place = power % PLACES.length;
    const silent = digit === 1 && place > 0 && !(place === 3 && (large || digits.length > PLACES.length));
    if (digit > 0 && !silent) sounds[index] += DIGITS[digit];
    // A zero takes the place of the digit before it, so that both kanji of 五〇 have a reading.
    if (digit > 0) sounds[!silent && digits[index + 1] === "0" && place > 0 ? index + 1 : index] += PLACES[place];
    const groupIsSpoken = place === 0 && /[1-9]/.test(digits.slice(Math.max(0, index - 3), index + 1));
    if (groupIsSpoken) sounds[index] += MYRIADS[power / PLACES.length];
  }
  return Array.from(figure, (character) => (/\d/.test(character) ? (sounds.shift() ?? "") : ""));
}

function figureSounds(figure: string, large: boolean, exact: boolean): Sounds {
  const digits = inArabic(figure);
  if (!exact && ROUGH.test(figure)) return figure === "四五" ? ["シ", "ゴ"] : digitByDigit(digits);
  const [whole, decimals] = digits.split(/[.・点]/);
  if (decimals === undefined) return wholeNumber(whole, large);
  return [...(whole === "0" ? ["レイ"] : wholeNumber(whole, large)), "テン", ...digitByDigit(decimals)];
}

/**
 * The sounds of the number that `text` starts with, in figures, kanji or both: 1,200, 3.5, 二〇一〇, 三百, 3万5千, 数十.
 * Empty if there is none. With `exact`, 二三 is 23, as it is in a date.
 */
export function numberSounds(text: string, exact = false): Sounds {
  const plain = /[零壱弐参拾阡萬]/.test(text)
    ? text.replace(/./g, (kanji) => INFORMAL[FORMAL.indexOf(kanji)] ?? kanji)
    : text;
  return (exact ? exactSounds : plainSounds)(NUMBER.exec(plain)?.[0] ?? "");
}

const plainSounds = memoize((number) => soundsOfNumber(number, false));
const exactSounds = memoize((number) => soundsOfNumber(number, true));

function soundsOfNumber(number: string, exact: boolean): Sounds {
  const large = /[万億兆]/.test(number);
  const parts = number.split(/([十廿百千万億兆何数幾])/).filter(Boolean);
  const sounds = parts.flatMap((part, index) => {
    if (part === "千" && large && /^[万億兆]?$/.test(parts[index - 1] ?? "")) return ["イッセン"];
    if (/^[1一]$/.test(part) && /[十百]/.test(parts[index + 1] ?? "")) return [""];
    return NAMES[part] ?? figureSounds(part, large, exact && parts.length === 1);
  });
  const fused = FUSIONS.reduce((reading, [pattern, fusion]) => reading.replace(pattern, fusion), sounds.join(""));
  return reshared(sounds, fused);
}

/** The reading of `key`, if all of it is one number. */
export function readNumber(key: string): string | undefined {
  const sounds = key.length > LONGEST_NUMBER ? [] : numberSounds(key);
  return sounds.length === key.length ? sounds.join("") : undefined;
}
