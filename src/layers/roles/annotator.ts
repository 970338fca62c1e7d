/** Fills in the given predicates of a sentence, or finds them from its tags and tree. */
import type { Argument, Predicate, Sentence, Span, Word } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import type { WordRange } from "../../document/word-ranges.js";
import type { Clause, ClauseFinder } from "../../rules/parts.js";
import { bundles } from "../../segment/bundles.js";
import { checkLength, MAX_WORDS } from "../../segment/limits.js";
import type { Annotator } from "../request.js";
import type { Question } from "./encoding.js";
import type { Frame } from "./frames.js";
import type { Answer, Chunks, Labeller } from "./labelling.js";
import { checkWork, givenRanges, spanOf } from "./sentences.js";

interface Inventory {
  roles: string[];
  frames: Frame[];
}

/** What to ask the network about one predicate, and how its answer becomes that predicate. */
interface Query {
  question: Question;
  chunks?: Chunks;
  finish(answer: Answer): Predicate;
}

export function predicateAnnotator(
  { roles, frames }: Inventory,
  label: Labeller,
  findClauses?: ClauseFinder,
): Annotator {
  const once = new Set([...roles.keys()].filter((role) => /^Arg\d$/.test(roles[role])));

  function predicateAt({ start, end }: Span, { frame, confidence }: Answer, args: Argument[]): Predicate {
    const { id, name } = frames[frame];
    args.sort((a, b) => a.start - b.start);
    const named = name !== undefined && { frameName: name };
    return { start, end, frame: id, ...named, args, confidence: Math.round(1000 * confidence) / 1000 };
  }

  function ofWhole(words: Word[], predicate: WordRange): Query {
    return {
      question: { forms: words.map(({ form }) => form), predicate },
      finish(answer) {
        const args = answer.args.map((arg) => ({ role: roles[arg.role], ...spanOf(words, arg) }));
        return predicateAt(spanOf(words, predicate), answer, args);
      },
    };
  }

  function ofClause(words: Word[], { predicate, negated, underNegation, modality, shortened }: Clause): Query {
    const example = shortened();
    if (!example) return ofWhole(words, predicate);
    return {
      question: example,
      chunks: { starts: new Set(example.phrases.keys()), once },
      finish(answer) {
        const args = answer.args.flatMap(({ role, first }) => {
          const phrase = example.phrases.get(first);
          return phrase ? [{ role: roles[role], ...spanOf(words, phrase) }] : [];
        });
        return {
          ...predicateAt(spanOf(words, predicate), answer, args),
          negated,
          underNegation,
          ...(modality && { modality }),
        };
      },
    };
  }

  /** A query holds its sentence's words again, so each is made only when its batch is due. */
  function queriesOf(sentence: Sentence): (() => Query)[] {
    const { words } = sentence;
    checkLength(words.length, MAX_WORDS, "words");
    const given = givenRanges(sentence);
    if (findClauses && words.every(({ head }) => head !== undefined)) {
      return findClauses(words, given).map((clause) => () => ofClause(words, clause));
    }
    if (given) return given.map((range) => () => ofWhole(words, range));
    if (words.length && words.every(({ upos }) => upos === undefined)) throw needsTags();
    return words.flatMap(({ upos }, at) => (upos === "VERB" ? [() => ofWhole(words, { first: at, last: at })] : []));
  }

  return async (documents, { signal }) => {
    const jobs: { sentence: Sentence; make: () => Query }[] = [];
    for (const { text, sentences } of documents) {
      if (text.trim() && sentences.every(({ words }) => words.length === 0) && !sentences[0]?.comments)
        throw needsTags();
      for (const sentence of sentences) {
        const makers = queriesOf(sentence);
        checkWork(sentence, makers.length);
        for (const make of makers) jobs.push({ sentence, make });
        sentence.predicates = [];
      }
    }
    for (const bundle of bundles(jobs, ({ sentence }) => sentence.end - sentence.start)) {
      const queries = bundle.map(({ make }) => make());
      for (const [index, answer] of (await label(queries, signal)).entries()) {
        bundle[index].sentence.predicates?.push(queries[index].finish(answer));
      }
    }
  };
}

function needsTags(): KugiriError {
  const advice = "Give them with --input roles, or add this model to a parser: --model PARSER --add roles=DIR.";
  return new KugiriError("no-predicates", `A roles model alone cannot find words and predicates. ${advice}`);
}
