/** Fills in the given predicates of a sentence, or finds them from its tags and tree. */
import type { Argument, Predicate, Sentence, Span, Word } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import type { WordRange } from "../../document/word-ranges.js";
import { type Chunk, chunksOf } from "../../languages/japanese/clauses/chunks.js";
import {
  clauseHeads,
  dictionaryExample,
  isDictionaryExample,
} from "../../languages/japanese/clauses/dictionary-example.js";
import { type FoundPredicate, givenPredicate } from "../../languages/japanese/clauses/predicates.js";
import { Tree } from "../../languages/japanese/clauses/tree.js";
import { MOST_WORDS } from "../../segment/encoded-sentences.js";
import { checkLength } from "../../segment/limits.js";
import { together } from "../../segment/together.js";
import type { Annotator } from "../request.js";
import type { Frame } from "./frames.js";
import type { Answer, Labeller } from "./labelling.js";
import { checkWork, givenRanges, spanOf } from "./sentences.js";

interface Inventory {
  roles: string[];
  frames: Frame[];
  clauses?: "japanese";
}

export function predicateAnnotator({ roles, frames, clauses }: Inventory, label: Labeller): Annotator {
  const once = new Set([...roles.keys()].filter((role) => /^Arg\d$/.test(roles[role])));

  function predicateAt({ start, end }: Span, { frame, confidence }: Answer, args: Argument[]): Predicate {
    const { id, name } = frames[frame];
    args.sort((a, b) => a.start - b.start);
    const named = name !== undefined && { frameName: name };
    return { start, end, frame: id, ...named, args, confidence: Math.round(1000 * confidence) / 1000 };
  }

  async function labelWhole(words: Word[], predicate: WordRange): Promise<Predicate> {
    const answer = await label({ forms: words.map(({ form }) => form), predicate });
    const args = answer.args.map((arg) => ({ role: roles[arg.role], ...spanOf(words, arg) }));
    return predicateAt(spanOf(words, predicate), answer, args);
  }

  async function labelClause(tree: Tree, chunks: Chunk[], predicate: FoundPredicate): Promise<Predicate> {
    const example = dictionaryExample(tree, chunks, predicate);
    const answer = await label(example, { starts: new Set(example.phrases.keys()), once });
    const args = answer.args.flatMap(({ role, first }) => {
      const phrase = example.phrases.get(first);
      return phrase ? [{ role: roles[role], ...spanOf(tree.words, phrase) }] : [];
    });
    const { negated, underNegation } = predicate;
    return { ...predicateAt(spanOf(tree.words, predicate), answer, args), negated, underNegation };
  }

  /** One piece of work for each predicate. */
  function workOn(sentence: Sentence): (() => Promise<Predicate>)[] {
    const { words } = sentence;
    checkLength(words.length, MOST_WORDS, "words");
    const given = givenRanges(sentence);
    if (clauses && words.every(({ head }) => head !== undefined)) {
      const tree = new Tree(words);
      const chunks = chunksOf(tree, given);
      const found = given?.map((range) => givenPredicate(tree, chunks, range)) ?? clauseHeads(tree, chunks);
      return found.map(
        (each) => () =>
          given && isDictionaryExample(tree, each) ? labelWhole(words, each) : labelClause(tree, chunks, each),
      );
    }
    if (given) return given.map((range) => () => labelWhole(words, range));
    if (words.length && words.every(({ upos }) => upos === undefined)) throw needsTags();
    return words.flatMap(({ upos }, at) => (upos === "VERB" ? [() => labelWhole(words, { first: at, last: at })] : []));
  }

  return async (documents, { signal }) => {
    const jobs: { length: number; run: () => Promise<void> }[] = [];
    for (const { text, sentences } of documents) {
      if (text.trim() && sentences.every(({ words }) => words.length === 0) && !sentences[0]?.comments)
        throw needsTags();
      for (const sentence of sentences) {
        const predicates: Predicate[] = [];
        const pieces = workOn(sentence);
        checkWork(sentence, pieces.length);
        for (const [index, work] of pieces.entries()) {
          const run = async (): Promise<void> => {
            signal?.throwIfAborted();
            predicates[index] = await work();
          };
          jobs.push({ length: sentence.end - sentence.start, run });
        }
        sentence.predicates = predicates;
      }
    }
    await together(
      jobs,
      ({ length }) => length,
      ({ run }) => run(),
    );
  };
}

function needsTags(): KugiriError {
  const advice = "Give them with --input roles, or add this model to a parser: --model PARSER --add roles=DIR.";
  return new KugiriError("no-predicates", `A roles model alone cannot find words and predicates. ${advice}`);
}
