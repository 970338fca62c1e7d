import type { Word } from "../../document/document.js";
import type { WordRange } from "../../document/word-ranges.js";

/** A parsed sentence. Words are named by their index, and the root's head is -1. */
export class Tree {
  readonly dependents: number[][];

  constructor(readonly words: Word[]) {
    this.dependents = words.map(() => []);
    for (const index of words.keys()) this.dependents[this.head(index)]?.push(index);
  }

  head(index: number): number {
    return (this.words[index].head ?? 0) - 1;
  }

  /** Without its subtype. */
  relation(index: number): string {
    return this.words[index]?.deprel?.split(":")[0] ?? "";
  }

  lemma(index: number): string {
    return this.words[index]?.lemma ?? this.words[index]?.form ?? "";
  }

  /** The unbroken run of words around `index` that descend from it. */
  subtree(index: number): WordRange {
    const below = new Set([index]);
    for (const word of below) for (const dependent of this.dependents[word]) below.add(dependent);
    let [first, last] = [index, index];
    while (below.has(first - 1)) first--;
    while (below.has(last + 1)) last++;
    return { first, last };
  }

  /** `range` without the commas and stops at its ends. Brackets and quotation marks stay. */
  trimmed({ first, last }: WordRange): WordRange {
    const isStop = (index: number): boolean => /^[、,，。.．!！?？・:：;；]+$/.test(this.words[index].form);
    while (first < last && isStop(first)) first++;
    while (last > first && isStop(last)) last--;
    return { first, last };
  }
}
