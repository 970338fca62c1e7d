/** Pinyin as a `reading` has it: tone marks, and a space between syllables. The r of 点儿 stands apart, as `diǎn r`. */

/** A Han character, or a run of others, which a reading repeats as it is written. */
const PIECE = /\p{sc=Han}|[^\p{sc=Han}\s]+/gu;
const SPOKEN = /[\p{L}\p{N}]/u;
const HAN = /^\p{sc=Han}/u;

export interface PinyinPiece {
  text: string;
  start: number;
  isHan: boolean;
}

/** The stretches of a word that each have one part of its reading. Marks and spaces have none. */
export function pinyinPieces(form: string): PinyinPiece[] {
  return [...form.matchAll(PIECE)]
    .filter(([text]) => SPOKEN.test(text))
    .map(({ 0: text, index }) => ({ text, start: index, isHan: HAN.test(text) }));
}

const TONE_MARKS = ["", "\u0304", "\u0301", "\u030c", "\u0300", ""];
const TONE_MARK = /[\u0304\u0301\u030c\u0300]/g;
const INITIAL = "[zcs]h|[bpmfdtnlgkhjqxrzcsyw]";
const FINAL = "[iu]?ang|[iu]?an|[iu]?ai|i?ao|i?ong|[ei]ng|[eiuü]n|[iu]?a|ou|[uü]e|u?o|ei|i?e|iu|ui|[iuü]";
/** Inside a word, a syllable that starts with a vowel has an apostrophe before it. */
const SYLLABLE = new RegExp(`(?:er|(?:${INITIAL})?(?:${FINAL})|r|ng?|m)(?:[0-5]|(?![aeiouü]))`, "y");

/** The tone of dianr3 belongs before the r. */
const ERHUA_TONE = /(?<!\be|\de)r([1-4])/g;

/** The mark goes on a or e, on the o of ou, or else on the last vowel. */
function withTone(syllable: string, tone: number): string {
  const vowel = /[ae]|o(?=u)|[iouü](?![aeiouü])|^[mn](?=g?$)/;
  return syllable.replace(vowel, `$&${TONE_MARKS[tone]}`).normalize();
}

/** The syllables of letters with no space among them. */
function syllablesOf(run: string): string[] | undefined {
  const letters = [...run.toLowerCase().replace(/u:|v/g, "ü").replace(ERHUA_TONE, "$1r")];
  const plain = letters.map((letter) => letter.normalize("NFD").replace(TONE_MARK, "").normalize()).join("");
  const syllables: string[] = [];
  for (let start = 0; start < plain.length; start = SYLLABLE.lastIndex) {
    SYLLABLE.lastIndex = start;
    const [found] = SYLLABLE.exec(plain) ?? [];
    if (!found) return undefined;
    const tone = found.match(/\d/);
    syllables.push(tone ? withTone(found.slice(0, -1), +tone[0]) : letters.slice(start, start + found.length).join(""));
  }
  return syllables;
}

/**
 * The reading of `form` that a user wrote as Yínháng, yin2 hang2 or the like. Nothing if it is not pinyin, or has no tone.
 * Latin letters and digits of the word may stand in it as they are.
 */
export function toPinyin(written: string, form: string): string | undefined {
  if (!/\p{sc=Latin}/u.test(written)) return undefined;
  const own = pinyinPieces(form.normalize("NFKC")).map(({ text }) => text);
  const runs =
    written
      .normalize("NFKC")
      .replaceAll("ɑ", "a")
      .replaceAll("ɡ", "g")
      .match(/[^\s'’·・-]+/g) ?? [];
  const parts = runs.map((run) => (own.includes(run) && !HAN.test(run) ? [run] : syllablesOf(run)));
  const hasTone = /[a-zü:][0-5]/i.test(runs.join(" ")) || runs.join().normalize("NFD").search(TONE_MARK) >= 0;
  return hasTone && parts.every(Boolean) ? parts.flat().join(" ") : undefined;
}
