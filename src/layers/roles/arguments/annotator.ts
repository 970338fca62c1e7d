/** Finds the predicates of parsed sentences, or takes the given ones, and fills them in with one call for each sentence. */
import type { Predicate, Sentence } from "../../../document/document.js";
import { KugiriError } from "../../../document/errors.js";
import type { WordReader } from "../../../encoders/word-states.js";
import { idTensor, type Network } from "../../../runtime/network.js";
import { MOST_WORDS } from "../../../segment/encoded-sentences.js";
import { checkLength } from "../../../segment/limits.js";
import { together } from "../../../segment/together.js";
import type { Annotator, Request } from "../../request.js";
import { checkWork, givenRanges } from "../sentences.js";
import { fillersOf, type Scored } from "./decoding.js";
import { CHUNK_COLUMNS, type Clauses, clausesOf, encodeClauses, PAIR_COLUMNS } from "./encoding.js";
import { untangled } from "./nesting.js";
import { predicateMaker } from "./predicates.js";
import { lexiconOf, type Settings } from "./settings.js";

export function argumentAnnotator(settings: Settings, readWords: WordReader, network: Network): Annotator {
  const { thesaurus, vectors } = lexiconOf(settings);
  const makePredicate = predicateMaker(settings);

  async function score(text: string, sentence: Sentence, clauses: Clauses, request: Request): Promise<Scored> {
    if (!clauses.predicates.length) return new Map();
    const { states, ids } = await readWords(text, sentence, request);
    const fields = encodeClauses(clauses, ids, vectors, settings.rows);
    if (!states || !fields.pairs.length) return new Map();
    const { cases } = await network.run("cases", {
      parserStates: states,
      chunks: idTensor(fields.chunks, CHUNK_COLUMNS),
      vectors: { data: fields.vectors, dims: [clauses.chunks.length, vectors.width] },
      pairs: idTensor(fields.pairs, PAIR_COLUMNS),
    });
    return untangled(clauses, fillersOf(fields.pairs, cases, settings.cases));
  }

  async function predicatesOf(text: string, sentence: Sentence, request: Request): Promise<Predicate[]> {
    request.signal?.throwIfAborted();
    checkLength(sentence.words.length, MOST_WORDS, "words");
    if (sentence.words.some(({ head }) => head === undefined)) {
      throw new KugiriError("no-tree", "These roles are read from a dependency tree. Add them to a model that parses.");
    }
    const given = givenRanges(sentence);
    const clauses = clausesOf(sentence.words, thesaurus, given);
    checkWork(sentence, clauses.predicates.length);
    const scored = await score(text, sentence, clauses, request);
    return clauses.predicates.flatMap((each) => makePredicate(clauses, each, scored, !!given) ?? []);
  }

  return (documents, request) =>
    together(
      documents.flatMap(({ text, sentences }) => sentences.map((sentence) => ({ text, sentence }))),
      ({ sentence }) => sentence.end - sentence.start,
      async ({ text, sentence }) => {
        sentence.predicates = await predicatesOf(text, sentence, request);
      },
    );
}
