/** Emoji, and punctuation for a model whose treebank has none: hidden from the network, then attached by rule. */
import type { Sentence, Word } from "../document/document.js";
import { memoizeKeys } from "../memory/memoize.js";

/** Invisible characters ride on the unit that they touch, so a mark may have some beside it. */
const markFlag = memoizeKeys((text) => Number(/^\p{DI}*\p{P}[\p{P}\p{DI}]*$/u.test(text)));

export function isMark(text: string): boolean {
  return markFlag(text) === 1;
}

export function opens(mark: string): boolean {
  return /^\p{DI}*[\p{Ps}\p{Pi}]/u.test(mark);
}

/**
 * Gives a head to each word that has none. The marks that close a sentence go to its root, an opening mark to the
 * top word of the stretch after it, and any other to the top word of the stretch before it.
 */
export function attachMarks({ words }: Sentence): void {
  if (words.every((word) => word.head !== undefined)) return;
  const marks = new Set(words.filter((word) => word.head === undefined));
  const root = words.find((word) => word.head === 0) ?? Object.assign(words[0], { head: 0, deprel: "root" });
  const stretches: Word[][] = [];
  words.forEach((word, index) => {
    if (marks.has(word)) return;
    if (index === 0 || marks.has(words[index - 1])) stretches.push([]);
    stretches[stretches.length - 1].push(word);
  });
  const tops = stretches.map((stretch) => {
    const first = stretch[0].id;
    const last = first + stretch.length - 1;
    return stretch.includes(root) ? root : stretch.find(({ head = 0 }) => head < first || head > last);
  });
  let next = 0;
  for (const mark of marks) {
    if (mark === root) continue;
    while (next < stretches.length && stretches[next][0].id < mark.id) next++;
    const top = next === stretches.length ? root : tops[opens(mark.form) || next === 0 ? next : next - 1];
    mark.head = (top ?? root).id;
    mark.deprel = mark.upos === "SYM" ? "discourse" : "punct";
  }
}
