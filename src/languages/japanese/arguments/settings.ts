/** What the `arguments` method keeps outside its network. */
import { z } from "zod";
import type { BinaryFiles } from "../../../encoders/backbone.js";
import { FRAMES_FILE, THESAURUS_FILE } from "../../../layers/roles/thesaurus-files.js";
import { openVectors, type WordVectors, wordVectorsSchema } from "../../../layers/roles/word-vectors.js";
import { TextTable } from "../../../lexicon/text-table.js";
import { memoize } from "../../../memory/memoize.js";
import { centre, type Meanings } from "../thesaurus/likeness.js";
import type { NamedFrame } from "../thesaurus/roles.js";
import { Thesaurus } from "../thesaurus/thesaurus.js";

export const settingsSchema = z.object({
  cases: z.array(z.string()).min(1),
  wordWidth: z.int().positive(),
  rows: z.int().positive(),
  vectors: wordVectorsSchema.optional(),
  copula: z.string().optional(),
  listedOnly: z.boolean(),
});
export type Settings = z.infer<typeof settingsSchema>;

/** The vectors of words, as the network takes them and as the thesaurus does. */
export interface Vectors extends Meanings {
  width: number;
  integersOf(word: string): Int32Array;
}

export interface Lexicon {
  thesaurus: Thesaurus;
  frames: TextTable<NamedFrame>;
  vectors: Vectors;
}

/** Only this much of a word's end is read, in UTF-16 units. */
const LONGEST_WORD = 24;
/** More than the thesaurus has predicates and nouns. */
const MAX_MEMOIZED_WORDS = 30_000;

/** Without vectors every word has this one, since a graph cannot take an empty input. */
const NO_VECTOR = new Int32Array(2);

export function memoizedVectors(vectors?: WordVectors): Vectors {
  const integers = (word: string): Int32Array => vectors?.ofWords([word.slice(-LONGEST_WORD)]) ?? NO_VECTOR;
  return {
    width: vectors?.width ?? NO_VECTOR.length,
    integersOf: memoize(integers),
    ofWord: memoize((word) => centre([integers(word)]), MAX_MEMOIZED_WORDS),
    ofKanji: (word) => centre([vectors?.ofCharacters(word.slice(-LONGEST_WORD)) ?? NO_VECTOR]),
  };
}

/** Training asks with each stretch of the corpus. */
const opened = new WeakMap<BinaryFiles, Lexicon>();

export function lexiconOf(files: BinaryFiles): Lexicon {
  const lexicon = opened.get(files) ?? {
    thesaurus: new Thesaurus(files[THESAURUS_FILE]),
    frames: new TextTable<NamedFrame>(files[FRAMES_FILE], JSON.parse),
    vectors: memoizedVectors(openVectors(files)),
  };
  opened.set(files, lexicon);
  return lexicon;
}
