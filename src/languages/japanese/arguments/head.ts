import type { Word } from "../../../document/document.js";
import type { WordRange } from "../../../document/word-ranges.js";
import { japaneseCompounds } from "../nouns.js";

const compounds = new WeakMap<readonly Word[], WordRange[]>();

/** The head of an argument: the compound that holds its head word, as far as that lies in the argument's `phrase`. */
export function headRange(words: readonly Word[], head: number, phrase: WordRange): WordRange {
  const all = compounds.get(words) ?? japaneseCompounds(words);
  compounds.set(words, all);
  const { first = head, last = head } = all.find((each) => each.first <= head && head <= each.last) ?? {};
  return { first: Math.min(head, Math.max(first, phrase.first)), last: Math.max(head, Math.min(last, phrase.last)) };
}
