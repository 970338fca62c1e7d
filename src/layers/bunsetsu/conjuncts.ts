import type { Word } from "../../document/document.js";

/**
 * The words with each coordination turned head-final, as Japanese grammar and bunsetsu have it: the last conjunct takes
 * the place of the first, and each other is an `nmod` of the next. Words without a `conj` are returned as they are.
 */
export function withFinalConjuncts(words: Word[]): Word[] {
  if (!words.some(({ deprel }) => deprel === "conj")) return words;
  const turned = words.map((word) => ({ ...word }));
  const latest = new Map<number, Word>();
  for (const word of turned) {
    if (word.deprel !== "conj" || !word.head) continue;
    const first = word.head;
    const previous = latest.get(first) ?? turned[first - 1];
    Object.assign(word, { head: previous.head, deprel: previous.deprel });
    Object.assign(previous, { head: word.id, deprel: "nmod" });
    latest.set(first, word);
  }
  return turned;
}
