import { memoize, memoizeKeys } from "../../memory/memoize.js";
import { characters } from "../../tokenizer/units/characters.js";
import { joinUnits, type UnitCutter, type Units } from "../../tokenizer/units/unit.js";

/** The longest syllable, nghiêng, has seven letters; the rest is room for foreign names. */
const LONGEST = 16;

const OTHER = 0;
const LETTER = 1;
const DIGIT = 2;
/** By a key's first character. */
const kindOf = memoizeKeys((key) => (/^\p{Script=Latin}/u.test(key) ? LETTER : /^[0-9]/.test(key) ? DIGIT : OTHER));

/** The older spelling marks the tone on the first vowel of a final oa, oe or uy (hòa), the newer on the second (hoà). */
const EARLY_TONE = /(?:o([\u0300\u0301\u0303\u0309\u0323])([ae])|u([\u0300\u0301\u0303\u0309\u0323])y)$/;

export const normalSpelling: (syllable: string) => string = memoize((syllable) =>
  syllable
    .toLowerCase()
    .normalize("NFD")
    .replace(EARLY_TONE, (_, tone, vowel, toneOnU) => (vowel ? `o${vowel}${tone}` : `uy${toneOnU}`))
    .normalize("NFC"),
);

export function withoutDiacritics(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("đ", "d").replaceAll("Đ", "D");
}

/** Runs of Latin letters, and numbers. Keys ignore case, Unicode normal form and the place of the tone mark. */
export function vietnameseSyllables(text: string): Units {
  const units = characters(text);
  const { keys, spaced } = units;
  let kind = units.length ? kindOf(keys[0]) : OTHER;
  const isSeparator = (index: number): boolean =>
    /^[.,]$/.test(keys[index]) && index + 1 < units.length && !spaced[index + 1] && kindOf(keys[index + 1]) === DIGIT;
  joinUnits(units, (run, index) => {
    const next = kindOf(keys[index]);
    const open = kind !== OTHER && !spaced[index] && run.length < LONGEST;
    if (open && (next === kind || (kind === DIGIT && isSeparator(index)))) return true;
    kind = next;
    return false;
  });
  for (let index = 0; index < units.length; index++) keys[index] = normalSpelling(keys[index]);
  return units;
}

/** The key that each syllable would have when joined to the one before, if one plain space parts two runs of letters. */
function pairKeys(text: string, { starts, ends, keys }: Units): (string | undefined)[] {
  return keys.map((key, index) => {
    const parted = index > 0 && starts[index] === ends[index - 1] + 1 && /[ \u00a0]/.test(text[ends[index - 1]]);
    return parted && kindOf(keys[index - 1]) === LETTER && kindOf(key) === LETTER
      ? `${keys[index - 1]} ${key}`
      : undefined;
  });
}

/** Syllables, with each of `pairs` as one unit across its space. Of two that overlap, the earlier in `pairs` wins. */
export function vietnamesePairCutter(pairs: string[]): UnitCutter {
  const ranks = new Map<string | undefined, number>(pairs.map((pair, rank) => [pair, rank]));
  return (text) => {
    const syllables = vietnameseSyllables(text);
    const rank = pairKeys(text, syllables).map((pair) => ranks.get(pair) ?? Infinity);
    return joinUnits(
      syllables,
      (key, index) => rank[index] < Infinity && rank[index] <= (rank[index + 1] ?? Infinity) && !key.includes(" "),
    );
  };
}

const MIN_COUNT = 3;
const MIN_WORD_SHARE = 0.9;
const MIN_DICE = 0.2;
const MAX_PAIRS = 20_000;

/**
 * The pairs of syllables that are words, surest first. With a treebank's `words`, those are the pairs that it nearly
 * always joins. Without, they are the pairs whose syllables seldom occur apart (by the Dice coefficient), which is the
 * mark of words of Chinese origin.
 */
export function learnVietnamesePairs(texts: Iterable<string>, words?: Iterable<string>): string[] {
  const counts = new Map<string, number>();
  for (const text of texts) {
    const syllables = vietnameseSyllables(text);
    for (const key of syllables.keys) increment(counts, key);
    for (const pair of pairKeys(text, syllables)) if (pair) increment(counts, pair);
  }
  const asWord = new Map<string, number>();
  for (const word of words ?? []) {
    for (const pair of pairKeys(word, vietnameseSyllables(word))) if (pair) increment(asWord, pair);
  }
  const scored: [pair: string, score: number][] = [];
  for (const [pair, count] of counts) {
    const parts = pair.split(" ").map((syllable) => counts.get(syllable) ?? 0);
    if (parts.length !== 2 || count < MIN_COUNT) continue;
    const dice = (2 * count) / (parts[0] + parts[1]);
    if (words ? (asWord.get(pair) ?? 0) >= MIN_WORD_SHARE * count : dice >= MIN_DICE) scored.push([pair, dice]);
  }
  scored.sort((a, b) => b[1] - a[1]);
  return scored.slice(0, MAX_PAIRS).map(([pair]) => pair);
}

function increment(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
