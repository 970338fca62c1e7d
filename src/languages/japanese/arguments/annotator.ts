/** Finds the predicates of parsed sentences, or takes the given ones, and fills them in. */
import type { Sentence } from "../../../document/document.js";
import { KugiriError } from "../../../document/errors.js";
import type { WordReader } from "../../../encoders/word-states.js";
import type { Annotator, Request } from "../../../layers/request.js";
import { checkWork, givenRanges } from "../../../layers/roles/sentences.js";
import { idTensor, type Network, runSome } from "../../../runtime/network.js";
import { type PlacedSentence, sentenceBundles } from "../../../segment/bundles.js";
import { checkLength, MAX_WORDS } from "../../../segment/limits.js";
import { fillersOf, type Scored } from "./decoding.js";
import { CHUNK_COLUMNS, type Clauses, clausesOf, encodeClauses, PAIR_COLUMNS } from "./encoding.js";
import { untangled } from "./nesting.js";
import { predicateMaker } from "./predicates.js";
import type { Lexicon, Settings } from "./settings.js";

export function argumentAnnotator(
  settings: Settings,
  lexicon: Lexicon,
  readWords: WordReader,
  network: Network,
): Annotator {
  const { thesaurus, vectors } = lexicon;
  const makePredicate = predicateMaker(settings, lexicon);

  function clausesIn(sentence: Sentence): Clauses {
    checkLength(sentence.words.length, MAX_WORDS, "words");
    if (sentence.words.some(({ head }) => head === undefined)) {
      throw new KugiriError("no-tree", "These roles are read from a dependency tree. Add them to a model that parses.");
    }
    const clauses = clausesOf(sentence.words, thesaurus, givenRanges(sentence));
    checkWork(sentence, clauses.predicates.length);
    return clauses;
  }

  /** Every sentence of the batch has a predicate. */
  async function score(batch: (PlacedSentence & { clauses: Clauses })[], request: Request): Promise<Scored[]> {
    const inputs = (await readWords(batch, request)).map(({ states, ids }, index) => {
      const { clauses } = batch[index];
      const fields = encodeClauses(clauses, ids, vectors, settings.rows);
      if (!states || !fields.pairs.length) return undefined;
      return {
        parserStates: states,
        chunks: idTensor(fields.chunks, CHUNK_COLUMNS),
        vectors: { data: fields.vectors, dims: [clauses.chunks.length, vectors.width] },
        pairs: idTensor(fields.pairs, PAIR_COLUMNS),
      };
    });
    return (await runSome(network, "cases", inputs, request.signal)).map(({ cases }, index) => {
      const pairs = inputs[index]?.pairs.data;
      return pairs ? untangled(batch[index].clauses, fillersOf(pairs, cases, settings.cases)) : new Map();
    });
  }

  return async (documents, request) => {
    for (const bundle of sentenceBundles(documents)) {
      const all = bundle.map(({ text, sentence }) => ({ text, sentence, clauses: clausesIn(sentence) }));
      const batch = all.filter(({ clauses }) => clauses.predicates.length);
      const scored = await score(batch, request);
      for (const { sentence, clauses } of all) if (!clauses.predicates.length) sentence.predicates = [];
      batch.forEach(({ sentence, clauses }, index) => {
        const given = givenRanges(sentence) !== undefined;
        sentence.predicates = clauses.predicates.flatMap(
          (each) => makePredicate(clauses, each, scored[index], given) ?? [],
        );
      });
    }
  };
}
