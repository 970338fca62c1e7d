import type { Phrase } from "./document.js";

/** The label of every tree's root. */
export const TOP = "TOP";
/** The tag of a word whose part of speech was not predicted. */
export const NO_TAG = "XX";
/** The one phrase over a sentence whose generated tree was not a tree, or was a tree of other words. */
export const FAILURES = { malformed: "MALFORMED", unfaithful: "UNFAITHFUL" } as const;

/** A phrase over the leaves `first` to `last`, both included. */
export interface Bracket {
  label: string;
  first: number;
  last: number;
}

/** Meets each node twice, depth first: on the way in and on the way out. No tree is too deep for it. */
export function* walk(root: Phrase): Generator<{ node: Phrase; entering: boolean }> {
  const pending = [{ node: root, entering: true }];
  for (let visit = pending.pop(); visit; visit = pending.pop()) {
    yield visit;
    if (!visit.entering) continue;
    const { node } = visit;
    pending.push({ node, entering: false });
    for (const child of node.children.toReversed()) pending.push({ node: child, entering: true });
  }
}

/** A tree's leaves in order, and its phrases with each parent before its children. */
export function takeApart(root: Phrase): { leaves: Phrase[]; brackets: Bracket[] } {
  const leaves: Phrase[] = [];
  const brackets: Bracket[] = [];
  const open: Bracket[] = [];
  for (const { node, entering } of walk(root)) {
    if (!node.children.length) {
      if (entering) leaves.push(node);
    } else if (entering) {
      const bracket = { label: node.label, first: leaves.length, last: leaves.length };
      brackets.push(bracket);
      open.push(bracket);
    } else (open.pop() as Bracket).last = leaves.length - 1;
  }
  return { leaves, brackets };
}

/** The inverse of `takeApart`. The first bracket covers every leaf. */
export function putTogether(leaves: Phrase[], brackets: Bracket[]): Phrase {
  const open = [{ children: [] as Phrase[], last: leaves.length }];
  let next = 0;
  leaves.forEach((leaf, index) => {
    for (; brackets[next]?.first === index; next++) {
      const { label, last } = brackets[next];
      const children: Phrase[] = [];
      open[open.length - 1].children.push({ label, start: leaf.start, end: leaves[last].end, children });
      open.push({ children, last });
    }
    open[open.length - 1].children.push(leaf);
    while (open[open.length - 1].last === index) open.pop();
  });
  return open[0].children[0];
}

const PENN_NAMES = new Map(Object.entries({ LRB: "(", RRB: ")", LSB: "[", RSB: "]", LCB: "{", RCB: "}" }));

/** A word with the Penn Treebank's names for brackets, such as `-LSB-`, turned back into brackets. */
export function withPlainBrackets(form: string): string {
  return form.replace(/-([LR][RSC]B)-/g, (_, name) => PENN_NAMES.get(name) as string);
}

/**
 * The most brackets that are open at once in a tree. Real trees stay under 100, and `structuredClone`, which carries
 * documents between threads, overflows the stack near 1,200.
 */
export const MAX_DEPTH = 400;

/** Dissolves the phrases that stand deeper than `room` brackets allow. Their words go to the deepest one that stays. */
export function limitDepth(phrase: Phrase, room = MAX_DEPTH): void {
  if (room > 2) for (const child of phrase.children) limitDepth(child, room - 1);
  else if (phrase.children.length) phrase.children = takeApart(phrase).leaves;
}
