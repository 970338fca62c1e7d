/** Sentences and words by rule, for a model that has learned entities and nothing else. */
import type { Sentence, Word } from "../../document/document.js";
import { LINE_BREAKS, OTHER_RUNS, trimmed } from "../../document/white-space.js";

/**
 * A sentence ends with its line or at 。！？ with their closing marks. A longer one than 2,000 characters is cut at its
 * last space, or else before a character that is no combining mark.
 */
const CHARACTER = `[^${LINE_BREAKS}。！？]`;
const SENTENCE = new RegExp(
  `(?=\\P{White_Space})(?:${CHARACTER}{0,2000}(?:[。！？]+[\\p{Pe}\\p{Pf}]*|(?!${CHARACTER}))|` +
    `${CHARACTER}{1,2000}(?=\\p{White_Space})|${CHARACTER}{1,2000}\\p{M}*)`,
  "gu",
);

/** It stops after the sentence that passes `until`. */
export function plainSentences(text: string, until = Infinity): Sentence[] {
  const sentences: Sentence[] = [];
  for (const { 0: found, index } of text.matchAll(SENTENCE)) {
    sentences.push({ ...trimmed(text, { start: index, end: index + found.length }), words: [] });
    if (index + found.length >= until) break;
  }
  return sentences;
}

/** Cuts at white space and at the edges of entities. */
export function plainWords(text: string, { start, end, entities = [] }: Sentence): Word[] {
  const edges = [start, ...entities.flatMap((entity) => [entity.start, entity.end]), end];
  const words: Word[] = [];
  for (let edge = 1; edge < edges.length; edge++) {
    for (const { 0: form, index } of text.slice(edges[edge - 1], edges[edge]).matchAll(OTHER_RUNS)) {
      const at = edges[edge - 1] + index;
      words.push({ id: words.length + 1, form, start: at, end: at + form.length, feats: {} });
    }
  }
  return words;
}
