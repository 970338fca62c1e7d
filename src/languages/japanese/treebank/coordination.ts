import type { Word } from "../../../document/document.js";
import { attach, childrenOf, functionWordsOf, headOf, headsNounPhrase } from "./tree.js";

/**
 * Settles each `obl` that depends on a noun phrase. With と it is a conjunct: in 燃料と物資を, 燃料 becomes the object
 * and 物資 its `conj`, which keeps を. Any other is `nmod`.
 */
export function settleNounModifiers(words: Word[]): void {
  for (const word of words.toReversed()) {
    let head = headOf(word, words);
    if (head?.deprel === "conj") head = headOf(head, words);
    if (word.deprel !== "obl" || !head || !headsNounPhrase(head)) continue;
    const hasTo = functionWordsOf(word, words).some(({ form, deprel }) => form === "と" && deprel === "case");
    if (hasTo && word.id < head.id && !isCompoundParticle(word, words)) putFirst(word, head, words);
    else word.deprel = "nmod";
  }
}

/** Whether the word's と is that of として or という. */
function isCompoundParticle(word: Word, words: Word[]): boolean {
  return functionWordsOf(word, words).some((next) => next.deprel === "fixed" && headOf(next, words)?.form === "と");
}

function putFirst(first: Word, second: Word, words: Word[]): void {
  attach(first, second.head, second.deprel);
  attach(second, first.id, "conj");
  for (const child of childrenOf(second, words)) {
    if (child.deprel === "conj") child.head = first.id;
  }
}
