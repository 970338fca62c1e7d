import type { Span } from "./document.js";

/**
 * Unicode's `White_Space`, which `\s` is not. It is spelled out because V8 overflows its stack on a run of millions of
 * characters when a pattern has the `u` flag.
 */
const SPACES = "\\t-\\r \\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
export const SPACE = new RegExp(`[${SPACES}]`);
export const SPACE_RUNS = new RegExp(`[${SPACES}]+`, "g");
export const OTHER_RUNS = new RegExp(`[^${SPACES}]+`, "g");

/** The characters that end a line, for a pattern's character class. */
export const LINE_BREAKS = "\\n-\\r\\x85\\u2028\\u2029";
export const LINE_BREAK = new RegExp(`[${LINE_BREAKS}]`);
export const LINE_BREAK_RUNS = new RegExp(`[${LINE_BREAKS}]+`, "g");
/** The lines of a text that are not empty. */
export const LINES = new RegExp(`[^${LINE_BREAKS}]+`, "g");

/** The span without the white space at its ends. */
export function trimmed(text: string, { start, end }: Span): Span {
  while (start < end && SPACE.test(text[start])) start++;
  while (start < end && SPACE.test(text[end - 1])) end--;
  return { start, end };
}

export function trimSpace(text: string): string {
  const { start, end } = trimmed(text, { start: 0, end: text.length });
  return text.slice(start, end);
}

/** `text` as one field of a line: trimmed, with a space for each run of white space but a single space character. */
export function singleSpaced(text: string): string {
  if (!SPACE.test(text)) return text;
  return trimSpace(text).replace(SPACE_RUNS, (run) => (/^\p{Zs}$/u.test(run) ? run : " "));
}

/** Scripts that put no space between words, with the kana blocks and the full-width forms. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Bopomofo}\p{sc=Yi}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u30ff\ufe30-\ufe4f\uff01-\uff9f]/u;
/** Marks, and signs that many scripts share, such as … and “, tell nothing about the script. */
const TELLING = /[\p{L}\p{Nd}\p{ASCII}\u3001-\u303f\uff01-\uff9f]/u;
const REACH = 8;

export function hasUnspacedScript(text: string): boolean {
  return UNSPACED.test(text);
}

/** Whether the white space from `start` to `end` only wraps a line of unspaced text, and so stands for nothing. */
export function isUnspacedWrap(text: string, start: number, end: number): boolean {
  if (!/[\n\r]/.test(text.slice(start, end))) return false;
  const before = [...text.slice(Math.max(0, start - REACH), start)].findLast((character) => TELLING.test(character));
  const after = [...text.slice(end, end + REACH)].find((character) => TELLING.test(character));
  const sides = (before ?? "") + (after ?? "");
  return UNSPACED.test(sides) && !/\p{sc=Hangul}/u.test(sides);
}
