/** The frames that each spelling of a predicate had in training. Choosing among them alone spares most errors. */
import { z } from "zod";
import type { Document } from "../../document/document.js";
import { wordRanges } from "../../document/word-ranges.js";
import type { Question } from "./encoding.js";

/** Each spelling, and the places of its frames among the model's. */
export const knownFramesSchema = z.array(z.tuple([z.string(), z.array(z.int().nonnegative()).min(1)]));
export type KnownFrames = z.infer<typeof knownFramesSchema>;

/** For each spelling, how often it has each frame. */
export type FrameCounts = Map<string, Map<string, number>>;

/** The share of predicates whose frame the other uses of their spelling must show. PropBank has 0.99, and a thesaurus 0.44. */
const MIN_COVERAGE = 0.95;

export function spellingOf({ forms, predicate: { first, last } }: Question): string {
  return forms
    .slice(first, last + 1)
    .join("")
    .normalize("NFKC")
    .toLowerCase();
}

/** A predicate that the corpus repeats in the same sentence counts once. */
export function countFrames(documents: Document[]): FrameCounts {
  const counts: FrameCounts = new Map();
  const counted = new Set<string>();
  for (const { text, sentences } of documents) {
    for (const { start, end, words, predicates = [] } of sentences) {
      const forms = words.map(({ form }) => form);
      const rangeOf = wordRanges(words);
      for (const each of predicates) {
        const predicate = rangeOf(each);
        const key = `${predicate.first} ${each.frame} ${text.slice(start, end)}`;
        if (!each.frame || counted.has(key)) continue;
        counted.add(key);
        const spelling = spellingOf({ forms, predicate });
        const frames = counts.get(spelling) ?? new Map<string, number>();
        counts.set(spelling, frames.set(each.frame, (frames.get(each.frame) ?? 0) + 1));
      }
    }
  }
  return counts;
}

/** Whether a spelling that was seen seldom comes again with a new frame, judged by leaving out each predicate in turn. */
export function framesRecur(counts: FrameCounts): boolean {
  let repeated = 0;
  let covered = 0;
  for (const frames of counts.values()) {
    const uses = [...frames.values()];
    if (uses.length === 1 && uses[0] === 1) continue;
    for (const count of uses) {
      repeated += count;
      if (count > 1) covered += count;
    }
  }
  return repeated > 0 && covered >= MIN_COVERAGE * repeated;
}

export function knownFramesOf(
  counts: FrameCounts,
  placeOf: (frame: string) => number,
  inherited: KnownFrames = [],
): KnownFrames {
  const known = new Map(inherited);
  for (const [spelling, frames] of counts) {
    known.set(spelling, [...new Set([...(known.get(spelling) ?? []), ...[...frames.keys()].map(placeOf)])]);
  }
  return [...known];
}
