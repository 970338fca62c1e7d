import type { Bunsetsu, Word } from "../../document/document.js";
import { IGNORED } from "../../encoders/backbone.js";
import { withFinalConjuncts } from "./conjuncts.js";

/** 1 if the treebank says that a bunsetsu begins at the word, 0 if it says that none does. */
export function bunsetsuTarget({ misc }: Word): number {
  const label = misc?.match(/(?:^|\|)BunsetuBILabel=([BI])/)?.[1];
  return label ? Number(label === "B") : IGNORED;
}

/**
 * Groups parsed words into bunsetsu. Each depends on the one that holds the head of its word nearest the root, so
 * they form a tree whatever the grouping. A conjunct depends on the next one, as in Japanese grammar.
 */
export function groupBunsetsu(parsed: Word[], begins: ReadonlySet<Word>): Bunsetsu[] {
  const words = withFinalConjuncts(parsed);
  const depths: number[] = [0];
  const depthOf = (id: number): number => (depths[id] ??= depthOf(words[id - 1].head ?? 0) + 1);
  const groups: (Bunsetsu & { top: Word })[] = [];
  const groupOf = words.map((word, index) => {
    const last = groups[groups.length - 1];
    if (index === 0 || (begins.has(parsed[index]) && word.start >= last.end)) {
      return groups.push({ start: word.start, end: word.end, head: -1, top: word }) - 1;
    }
    last.end = word.end;
    if (depthOf(word.id) < depthOf(last.top.id)) last.top = word;
    return groups.length - 1;
  });
  return groups.map(({ start, end, top }) => ({ start, end, head: top.head ? groupOf[top.head - 1] : -1 }));
}
