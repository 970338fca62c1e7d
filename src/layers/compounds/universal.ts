/** Compounds as a tree of Universal Dependencies shows them, whichever side of its head a modifier stands on. */
import type { Word } from "../../document/document.js";
import type { WordRange } from "../../document/word-ranges.js";
import type { NounRules } from "../../rules/noun-rules.js";
import { isNoun } from "../../segment/term-spelling.js";

/** A dependent that stands beside its head, but for words that have already joined the one or the other. */
export interface Link {
  dependent: Word;
  head: Word;
  /** All that depends on the dependent has joined it, so it has no adposition, determiner or number. */
  bare: boolean;
}

export interface TreeRules {
  joins(link: Link): boolean;
  /** Whether a word may be the head of a compound. */
  isHead(word: Word): boolean;
}

/** These put no space between the words of a compound. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]/u;
/** A hashtag, a mention or an address. */
const TAG = /^[#＃]|[@＠]|:\/\//;

/** These may stand between the parts of a name, as in 保罗·狄拉克. */
const NAME_MARK = /^[·•‧・-]$/;

/** Whether two neighbours are near enough to share a compound. */
export function areClose(left: Word, right: Word): boolean {
  if (right.start <= left.end) return true;
  if (right.start > left.end + 1 || TAG.test(left.form) || TAG.test(right.form)) return false;
  const areNames = left.upos === "PROPN" && right.upos === "PROPN";
  return areNames || !(UNSPACED.test(left.form) || UNSPACED.test(right.form));
}

export function joinsUniversally({ dependent, head, bare }: Link): boolean {
  const { deprel = "", upos } = dependent;
  if (upos === "PUNCT" || upos === "PRON") return false;
  if (/^(?:compound|flat)/.test(deprel)) return true;
  return deprel === "nmod" && bare && isNoun(dependent) && isNoun(head);
}

/** Each head takes in the dependents that join it, from the nearest outwards. It takes time linear in the words. */
export function compoundsInTree(words: readonly Word[], { joins, isHead }: TreeRules): WordRange[] {
  const ranges = words.map((_, index) => ({ first: index, last: index }));
  /** The word whose range starts, or ends, at each place. */
  const tops = words.map((_, index) => index);
  const loose = words.map(() => 0);
  for (const { head, upos } of words) if (head && upos !== "PUNCT") loose[head - 1]++;

  function takeIn(index: number, edge: "first" | "last"): boolean {
    const range = ranges[index];
    const step = edge === "first" ? -1 : 1;
    const beside = range[edge] + step;
    const isMarked = NAME_MARK.test(words[beside]?.form ?? "");
    const top = tops[isMarked ? beside + step : beside];
    const [dependent, head] = [words[top], words[index]];
    if (dependent?.head !== index + 1) return false;
    if (isMarked && !dependent.deprel?.startsWith("flat")) return false;
    const gap = Math.max(beside, range[edge]);
    if (!areClose(words[gap - 1], words[gap]) || !joins({ dependent, head, bare: loose[top] === 0 })) return false;
    range[edge] = ranges[top][edge];
    tops[range[edge]] = index;
    loose[index] += loose[top] - 1;
    return true;
  }

  for (const index of dependentsFirst(words)) while (takeIn(index, "first") || takeIn(index, "last"));
  const found = ranges.filter(({ first, last }, index) => first < last && isHead(words[index]));
  let end = -1;
  return found
    .sort((a, b) => a.first - b.first || b.last - a.last)
    .filter(({ first, last }) => {
      if (first <= end) return false;
      end = last;
      return true;
    });
}

function dependentsFirst(words: readonly Word[]): number[] {
  const waiting = words.map(() => 0);
  for (const { head } of words) if (head) waiting[head - 1]++;
  const order = [...words.keys()].filter((index) => waiting[index] === 0);
  for (const index of order) {
    const { head } = words[index];
    if (head && --waiting[head - 1] === 0) order.push(head - 1);
  }
  return order;
}

const RULES: TreeRules = { joins: joinsUniversally, isHead: isNoun };

/** For a language that has no rules of its own. */
export const universalNounRules: NounRules = { compounds: (words) => compoundsInTree(words, RULES) };
