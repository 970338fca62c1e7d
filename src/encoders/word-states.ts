/** A parser's word states, kept for the components that stand on it. */
import type { Sentence, Word } from "../document/document.js";
import type { Tensor } from "../runtime/network.js";
import type { SharedStates } from "./shared-states.js";

export interface WordStates {
  /** A row for each word that the network saw. It is absent if there are none. */
  states?: Tensor;
  /** The ids of those words. Marks and emoji may be hidden from it. */
  ids: number[];
}

/** The states of each sentence's words: those that the parser has just made, or else new ones. */
export type WordReader = (
  batch: readonly { text: string; sentence: Sentence }[],
  request: { states?: SharedStates; signal?: AbortSignal },
) => Promise<WordStates[]>;

/** `encoder` is any object that is particular to the parser. A layer that spares words is given this very list. */
export function keepWordStates(shared: SharedStates, encoder: object, words: Word[], found: WordStates): void {
  shared.set(words, { encoder, found });
}

export function keptWordStates(shared: SharedStates, encoder: object, words: Word[]): WordStates | undefined {
  const kept = shared.get(words) as { encoder: object; found: WordStates } | undefined;
  return kept?.encoder === encoder ? kept.found : undefined;
}
