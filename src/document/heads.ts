import { findCycle } from "../decode/cycle.js";
import type { Word } from "./document.js";

/** What keeps the heads of a sentence from forming a tree. `reason` follows the words "this sentence". */
export interface TreeProblem {
  kind: "no-words" | "head" | "roots" | "cycle";
  reason: string;
}

/** Undefined if every word has a head and a relation, and the heads lead to one root. O(n). */
export function treeProblem(words: readonly Word[]): TreeProblem | undefined {
  if (words.length === 0) return { kind: "no-words", reason: "has comments but no words." };
  // A word with no head ends a path, as the root does.
  const cycle = findCycle(words.map(({ head }) => (isHead(head, words.length) ? (head as number) : 0)));
  const bare = words.find(({ head, deprel }) => !isHead(head, words.length) || deprel === undefined);
  if (bare && !cycle) {
    return { kind: "head", reason: `has no HEAD or no DEPREL for word ${bare.id}; a tree needs both for every word.` };
  }
  const roots = words.filter(({ head }) => head === 0).map(({ id }) => id);
  if (roots.length > 1) {
    return { kind: "roots", reason: `has ${roots.length} roots (${list(roots)}); a tree needs exactly one.` };
  }
  if (!cycle) return undefined;
  return { kind: "cycle", reason: `has a cycle (${list(cycle)}); the heads of every word must lead to the root.` };
}

function isHead(head: number | undefined, length: number): boolean {
  return head !== undefined && Number.isInteger(head) && head >= 0 && head <= length;
}

function list(ids: number[]): string {
  if (ids.length === 1) return `word ${ids[0]}`;
  if (ids.length > 8) return `words ${ids.slice(0, 8).join(", ")}, …`;
  return `words ${ids.slice(0, -1).join(", ")} and ${ids.at(-1)}`;
}
