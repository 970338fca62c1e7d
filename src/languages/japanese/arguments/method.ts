/** Japanese arguments and their cases, from a head on a parser's word states. Frames and roles follow from a thesaurus. */
import { z } from "zod";
import { KugiriError } from "../../../document/errors.js";
import { byFrequency, inherited } from "../../../encoders/label-set.js";
import type { WordReader } from "../../../encoders/word-states.js";
import type { GoldPredicate } from "../../../formats/roles/cases.js";
import type { Method } from "../../../layers/method.js";
import { inputSchema } from "../../../layers/roles/input.js";
import { FRAMES_FILE, THESAURUS_FILE } from "../../../layers/roles/thesaurus-files.js";
import { learnVectors, VECTOR_SCALE } from "../../../layers/roles/word-vectors.js";
import { CHUNK_FEATURES, PAIR_FEATURES } from "../clauses/pairs.js";
import { argumentAnnotator } from "./annotator.js";
import { clausesOf, encodeClauses } from "./encoding.js";
import { learnThesaurus } from "./learn-thesaurus.js";
import { lexiconOf, memoizedVectors, type Settings, settingsSchema } from "./settings.js";
import { targetsOf } from "./targets.js";

const options = z.strictObject({
  /** Files of dictionary examples, with their frames and roles. */
  thesaurus: z.array(z.string()).default([]),
  /** A file that names the frames and their roles. */
  frames: z.string().optional(),
  /** Lines of a frame and the predicates whose usual sense it is. */
  usual: inputSchema.optional(),
  /** The frame of a noun with a copula. */
  copula: z.union([z.int(), z.string()]).optional(),
  /** Without it, a given predicate may take any frame. That is for a thesaurus whose entries are not whole. */
  listedOnly: z.boolean().default(true),
  vectors: inputSchema.optional(),
  hidden: z.int().positive().default(94),
  layers: z.int().positive().default(1),
  pairWidth: z.int().positive().default(64),
  /** Of each of the two tables of hashed features. */
  rows: z.int().positive().default(32768),
  dropout: z.number().min(0).lt(1).default(0.3),
});

/** A case is a bit of an integer. */
const MAX_CASES = 30;
/** A rarer case is left to its particle. */
const MIN_SHARE = 0.0015;

export const argumentsMethod: Method<z.infer<typeof options>, Settings> = {
  options,
  settings: settingsSchema,
  readsWords: true,

  inputs: ({ thesaurus, frames, usual, vectors }) =>
    [...thesaurus, frames, usual, vectors].filter((input) => input !== undefined),

  async learn(lesson) {
    const { sample, options, parent, parentFiles, backbone, read, save } = lesson;
    const args = sample.flatMap(({ sentences }) =>
      sentences.flatMap(({ predicates = [] }) => predicates.flatMap(({ args }) => args)),
    );
    const labels = args.flatMap((arg) => arg.case ?? []);
    if (!labels.length) throw new KugiriError("empty-corpus", "The corpus has no arguments with cases.");
    const vectors = await learnVectors(options.vectors, lesson);
    const files =
      parent && !options.thesaurus.length ? parentFiles : await learnThesaurus(options, read, memoizedVectors(vectors));
    for (const name of [THESAURUS_FILE, FRAMES_FILE]) await save(name, files[name]);
    return {
      cases: inherited(byFrequency(labels, MIN_SHARE * labels.length), parent?.cases).slice(0, MAX_CASES),
      wordWidth: await widthOf(backbone.readWords as WordReader),
      rows: options.rows,
      vectors: vectors && { width: vectors.width },
      copula: options.copula?.toString() ?? parent?.copula,
      listedOnly: options.listedOnly,
    };
  },

  layers: () => ["roles"],

  network: ({ cases, wordWidth, rows, vectors }, _, { hidden, layers, pairWidth, dropout }) => ({
    kind: "arguments",
    ...{ hidden, layers, pairWidth, rows, dropout, wordWidth },
    cases: cases.length,
    chunkFeatures: CHUNK_FEATURES,
    pairFeatures: PAIR_FEATURES,
    vectors: { width: vectors?.width ?? memoizedVectors().width, scale: VECTOR_SCALE },
  }),

  optionsOf({ kind, hidden, layers, pairWidth, rows, dropout }) {
    return kind === "arguments" ? { hidden, layers, pairWidth, rows, dropout } : {};
  },

  async *examples(documents, { settings, backbone, files }) {
    const lexicon = lexiconOf(files);
    const readWords = backbone.readWords as WordReader;
    const sentences = documents.flatMap(({ text, sentences }) => sentences.map((sentence) => ({ text, sentence })));
    const read = await readWords(sentences, {});
    for (const [index, { states, ids }] of read.entries()) {
      if (!states) continue;
      const { words, predicates = [] } = sentences[index].sentence;
      const clauses = clausesOf(words, lexicon.thesaurus);
      const { chunks, vectors, pairs } = encodeClauses(clauses, ids, lexicon.vectors, settings.rows);
      const targets = targetsOf(clauses, pairs, predicates as GoldPredicate[], settings.cases);
      if (!targets.known.length) continue;
      const fields = { states: packed(states.data), chunks, vectors: packed(vectors), ...targets };
      yield { fields, cost: clauses.chunks.length, length: clauses.chunks.length };
    }
  },

  annotator: (settings, { readWords }, network, files) =>
    argumentAnnotator(settings, lexiconOf(files), readWords as WordReader, network),
};

async function widthOf(readWords: WordReader): Promise<number> {
  const word = { id: 1, form: "a", start: 0, end: 1, feats: {} };
  const [{ states }] = await readWords([{ text: "a", sentence: { start: 0, end: 1, words: [word] } }], {});
  return states?.dims[1] ?? 0;
}

/** Four bytes to an integer. Values from -128 to 127 keep their sign. */
function packed(bytes: ArrayLike<number>): Int32Array {
  const integers = new Int32Array(Math.ceil(bytes.length / 4));
  new Uint8Array(integers.buffer).set(bytes);
  return integers;
}
