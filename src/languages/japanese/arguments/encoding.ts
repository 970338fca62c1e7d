/** The network's input for one parsed sentence, the same in training and in parsing. */
import type { Word } from "../../../document/document.js";
import type { WordRange } from "../../../document/word-ranges.js";
import { mix, rowOfHash } from "../../../encoders/hash.js";
import { integers } from "../../../memory/slab.js";
import { type Chunk, chunksOf } from "../clauses/chunks.js";
import { CHUNK_FEATURES, featuresOf, PAIR_FEATURES } from "../clauses/pairs.js";
import { type FoundPredicate, findPredicates, givenPredicate } from "../clauses/predicates.js";
import { Tree } from "../clauses/tree.js";
import type { Entry, Thesaurus } from "../thesaurus/thesaurus.js";
import type { Vectors } from "./settings.js";

/** A chunk's row begins with the row of its head in the word states. A pair's begins with its chunks. */
export const CHUNK_COLUMNS = 1 + CHUNK_FEATURES;
export const PAIR_COLUMNS = 2 + PAIR_FEATURES;

export interface ListedPredicate extends FoundPredicate {
  entry?: Entry;
}

export interface Clauses {
  tree: Tree;
  chunks: Chunk[];
  predicates: ListedPredicate[];
}

/** The chunks of a sentence and its predicates: the `given` ones, or else all. */
export function clausesOf(words: Word[], thesaurus: Thesaurus, given?: WordRange[]): Clauses {
  const tree = new Tree(words);
  const chunks = chunksOf(tree, given);
  const predicates: ListedPredicate[] =
    given?.map((range) => givenPredicate(tree, chunks, range)) ?? findPredicates(tree, chunks);
  for (const predicate of predicates) predicate.entry = thesaurus.find(predicate.citations);
  return { tree, chunks, predicates };
}

export type Fields = Record<"chunks" | "vectors" | "pairs", Int32Array>;

/** `ids` are those of the words that have states, and each table of features has `rows`. */
export function encodeClauses(
  { tree, chunks, predicates }: Clauses,
  ids: number[],
  { width, integersOf }: Vectors,
  rows: number,
): Fields {
  const valencies = new Map(
    predicates.map((predicate) => [predicate.chunk, { predicate, valency: predicate.entry?.valency ?? 0 }]),
  );
  const features = featuresOf(tree, chunks, valencies);
  // A word that the parser did not see reads the state of the word before it.
  const stateRows = integers(tree.words.length);
  for (let word = 0, row = 0; word < stateRows.length; word++) {
    if (ids[row + 1] === tree.words[word].id) row++;
    stateRows[word] = row;
  }

  const fields = {
    chunks: integers(chunks.length * CHUNK_COLUMNS),
    vectors: integers(chunks.length * width),
    pairs: integers(features.pairs.length),
  };
  for (const [index, { head }] of chunks.entries()) {
    const start = index * CHUNK_COLUMNS;
    fields.chunks[start] = stateRows[head];

    for (let column = 0; column < CHUNK_FEATURES; column++) {
      fields.chunks[start + 1 + column] = rowOfHash(
        mix(column + 1, features.chunks[index * CHUNK_FEATURES + column]),
        rows,
      );
    }
    fields.vectors.set(integersOf(tree.lemma(head)), index * width);
  }
  for (let at = 0; at < features.pairs.length; at++) {
    const column = at % PAIR_COLUMNS;
    fields.pairs[at] = column < 2 ? features.pairs[at] : rowOfHash(mix(column, features.pairs[at]), rows);
  }
  return fields;
}
