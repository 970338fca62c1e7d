import { characters } from "../../tokenizer/units/characters.js";
import type { Units } from "../../tokenizer/units/unit.js";

const VOWELS = "アイウエオ";

/** Each consonant as it is written at the end of a syllable, then with each vowel. Ainu does not contrast voicing. */
const ROWS = [
  ["ㇰ", "カキクケコ", "ガギグゲゴ"],
  ["ㇱ", "サシスセソ", "ザジズゼゾ"],
  ["ッ", "タチツテト", "ダヂヅデド"],
  ["ン", "ナニヌネノ"],
  ["ㇷ゚", "パピプペポ", "バビブベボ"],
  ["ㇺ", "マミムメモ"],
  ["ㇽ", "ラリルレロ"],
];

/** Each kana in which a word can end, spelled as its consonant and its vowel: カ is ㇰ, then ア. */
export const KANA_PARTS: ReadonlyMap<string, readonly [consonant: string, vowel: string]> = new Map(
  ROWS.flatMap(([consonant, ...rows]) =>
    rows.flatMap((row) => Array.from(row, (kana, index) => [kana, [consonant, VOWELS[index]]] as const)),
  ),
);

/** Other ways to write the same sound. A final r takes the small kana of the vowel before it. */
const SAME_SOUND = new Map(
  ["ヰイ", "ヱエ", "ヲオ", "ㇲㇱ", "ㇳッ", "ㇴン", "ㇻㇽ", "ㇼㇽ", "ㇾㇽ", "ㇿㇽ"].map((pair) => [pair[0], pair[1]]),
);

/**
 * Characters, keyed by their sounds in lower case: イタカㇱ is イ, ッア, ㇰア, ㇱ. A word can end between the two halves
 * of a key (イタㇰ + アㇱ). A tokenizer cuts there; a parser writes the two words as a multiword token.
 */
export function ainuKana(text: string): Units {
  const units = characters(text);
  units.keys = units.keys.map((key) => KANA_PARTS.get(key)?.join("") ?? SAME_SOUND.get(key) ?? key.toLowerCase());
  return units;
}
