import type { Document, Sentence } from "../document/document.js";

/** Enough text that sentences of like length fill the calls to a graph, and little enough to hold their states. */
export const BUNDLE_CHARACTERS = 8000;

export const textLength = ({ text }: { text: string }): number => text.length;

/** Runs of `items` to work on as one batch. */
export function* bundles<Item>(items: readonly Item[], characters: (item: Item) => number): Generator<Item[]> {
  for (let start = 0, end = 0; start < items.length; start = end) {
    for (let total = 0; end < items.length && total < BUNDLE_CHARACTERS; ) total += 1 + characters(items[end++]);
    yield items.slice(start, end);
  }
}

/** A sentence, and the text of its document. */
export interface PlacedSentence {
  text: string;
  sentence: Sentence;
}

/** The sentences that the documents already have, a batch at a time. */
export function sentenceBundles(documents: readonly Document[]): Generator<PlacedSentence[]> {
  const all = documents.flatMap(({ text, sentences }) => sentences.map((sentence) => ({ text, sentence })));
  return bundles(all, ({ sentence }) => sentence.end - sentence.start);
}
