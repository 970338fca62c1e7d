/** The ways in which people spell a word that a dictionary does not list. */
import { toHiragana, toKatakana } from "../../../script/kana.js";
import { variantFolder } from "../../../script/variants.js";
import { OLD_KANJI } from "../old-kanji.js";

const VOWELS: [kana: string, vowel: string][] = [
  ["あかがさざただなはばぱまやゃらわ", "あ"],
  ["いきぎしじちぢにひびぴみりえけげせぜてでねへべぺめれ", "い"],
  ["うくぐすずつづぬふぶぷむゆゅるおこごそぞとどのほぼぽもよょろ", "う"],
];
/** Text of these characters alone is its own key. */
const PLAIN = /^[ -~、。ぁ-ゖァ-ー\u4e00-\u9fff]*$/;

export function sharedStart(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}

/**
 * Changes the end of `text` as the end of `from` changes into that of `to`: ｸﾞｸﾞっ, given ググっ and ググる, becomes
 * ｸﾞｸﾞる. Undefined if `text` does not end as `from` does.
 */
export function changeEnding(text: string, from: string, to: string): string | undefined {
  const kept = sharedStart(from, to).length;
  const ending = from.slice(kept);
  return text.endsWith(ending) ? text.slice(0, text.length - ending.length) + to.slice(kept) : undefined;
}

/** A form as the lexicon lists words: in NFKC, without variation selectors or characters of no width. */
export function keyOf(form: string): string {
  if (PLAIN.test(form)) return form;
  return form.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "") || form;
}

/** Folds widths alone, since NFKC would take symbols such as … and ™ apart. */
export function withPlainWidth(form: string): string {
  return form.replace(/[\uff01-\uffee]+/g, (run) => run.normalize("NFKC"));
}

const withNewKanji = variantFolder(OLD_KANJI);

function voiced(kana: string): string {
  const composed = `${kana.normalize("NFD")[0]}\u3099`.normalize("NFC");
  return composed.length === 1 ? composed : kana;
}

/** いよ〳〵 gives いよいよ, and たゞ gives ただ. */
export function withoutIterationMarks(key: string): string {
  if (!/[ゝゞヽヾ〱-〵\\]/.test(key)) return key;
  return key
    .replace(/(.)[ゝヽ]/gu, (_, kana: string) => kana + kana.normalize("NFD")[0])
    .replace(/(.)[ゞヾ]/gu, (_, kana: string) => kana + voiced(kana))
    .replace(/(\p{L}{1,3})(?:〳〵|〱|\/\\)/gu, "$1$1")
    .replace(
      /(\p{L})(\p{L}{0,2})(?:〴〵|〲|\/′′\\)/gu,
      (_, first: string, rest: string) => first + rest + voiced(first) + rest,
    );
}

/** The reading of a word in kana, which is its spelling. */
export function kanaReading(key: string): string | undefined {
  if (/^[ァ-ヺ][ァ-ヺー]*$/.test(key)) return key;
  if (/^[ぁ-ゖァ-ヺ][ぁ-ゖァ-ヺー]*$/.test(key)) return toKatakana(key);
  if (!/^[ぁ-ゖァ-ヺ][ぁ-ゖゝゞァ-ヾ〜~〱-〵]*$/.test(key)) return undefined;
  const reading = toKatakana(withoutIterationMarks(key)).replace(/[〜~]/g, "ー");
  return /^[ァ-ヺー]+$/.test(reading) ? reading : undefined;
}

function withVowels(key: string): string {
  return key.replace(/(.)ー/g, (long, kana: string) => {
    const vowel = VOWELS.find(([row]) => row.includes(kana))?.[1];
    return vowel ? kana + vowel : long;
  });
}

/** What a lengthened or abbreviated spelling may stand for, the nearest first: すごーーい gives すごーい and すごい. */
export function plainSpellings(key: string, conjugates: boolean): string[] {
  if (!/[^ -}ァ-ヺ]/.test(key) && !conjugates) return [];
  const expanded = withoutIterationMarks(withNewKanji(key));
  if (!conjugates && !/[ぁ-ゖ]|\p{sc=Han}[ー〜~]/u.test(key)) return [expanded, expanded.replace(/[ー〜~]+/g, "ー")];
  const single = expanded.replace(/[ー〜~]+/g, "ー").replace(/([ぁぃぅぇぉっ])\1+/g, "$1");
  const short = single.replace(/[ーぁぃぅぇぉ]/g, "");
  const unrepeated = short.replace(/([あいうえお])\1+/g, "$1");
  const unstressed = [short.replace(/[っッ]$/, ""), short.replace(/[っッ]/g, "")];
  const inHiragana = conjugates && !/[ぁ-ゖ]/.test(key) ? [toHiragana(single), toHiragana(short)] : [];
  return [expanded, single, short, withVowels(single), unrepeated, ...unstressed, ...inHiragana];
}
