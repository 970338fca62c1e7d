import type { Entity, Span } from "../../document/document.js";
import type { Dictionary } from "../../segment/dictionary.js";
import { characters } from "../../tokenizer/units/characters.js";

/**
 * The entries of the user's dictionary that have an `entity`, wherever whole `words` spell one. Of two that overlap, the
 * longer wins. A model that finds no words gives none, and an entry may then start anywhere but inside Latin letters.
 */
export function listedEntities(dictionary: Dictionary, text: string, words: Span[]): Entity[] {
  const edges = (edge: keyof Span): Int32Array => Int32Array.from(words, (word) => word[edge]);
  const pieces = words.length ? { length: words.length, starts: edges("start"), ends: edges("end") } : characters(text);
  const cutsLetters = (at: number): boolean => !words.length && /^\w\w$/.test(text.slice(at - 1, at + 1));
  const entities = dictionary.occurrences(text, pieces).flatMap(({ first, last }) => {
    const start = pieces.starts[first];
    const end = pieces.ends[last];
    const label = dictionary.entityOf(text.slice(start, end));
    return label && !cutsLetters(start) && !cutsLetters(end) ? [{ start, end, label }] : [];
  });
  entities.sort((a, b) => b.end - b.start - (a.end - a.start));
  const taken = new Uint8Array(entities.length && text.length);
  const chosen = entities.filter(({ start, end }) => {
    if (taken[start] || taken[end - 1]) return false;
    taken.fill(1, start, end);
    return true;
  });
  return chosen.sort((a, b) => a.start - b.start);
}
