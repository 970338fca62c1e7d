/** Makes a predicate of a document from the cases that the network found. */
import type { Argument, Predicate } from "../../../document/document.js";
import { spanOf } from "../../../layers/roles/sentences.js";
import { isInCompound } from "../clauses/compounds.js";
import { modalityOf } from "../clauses/modality.js";
import { argumentRanges } from "../clauses/spans.js";
import { senseGuesser } from "../thesaurus/guessing.js";
import { nounClassifier, taggedClass } from "../thesaurus/noun-classes.js";
import { rolesOf } from "../thesaurus/roles.js";
import { listedSense, type Sense } from "../thesaurus/senses.js";
import { OUTER_SUBJECT, QUOTATION } from "../thesaurus/thesaurus.js";
import { activeCases, type Phrase } from "../thesaurus/voice.js";
import type { Filler, Scored } from "./decoding.js";
import type { Clauses, ListedPredicate } from "./encoding.js";
import { headRange } from "./head.js";
import { isQuotation, withMarked } from "./marked.js";
import { quotedChunks } from "./nesting.js";
import type { Lexicon, Settings } from "./settings.js";

/** The corpus's label for a noun that a clause describes, and that is none of its arguments, as こと in 走ること. */
const NO_GAP = "外の関係";

/** It gives nothing for a part of a compound noun, nor for an adjective that only modifies a verb. */
type PredicateMaker = (
  clauses: Clauses,
  predicate: ListedPredicate,
  scored: Scored,
  given: boolean,
) => Predicate | undefined;

export function predicateMaker(settings: Settings, { thesaurus, frames, vectors }: Lexicon): PredicateMaker {
  const classOf = nounClassifier(vectors);
  let guess: ReturnType<typeof senseGuesser> | undefined;

  /** A guess is right about one time in three, so only a predicate that the caller points at gets one. */
  function senseOf({ entry, kind, citations }: ListedPredicate, phrases: Phrase[], given: boolean): Sense | undefined {
    if (entry && (settings.listedOnly || !given)) return listedSense(entry, phrases, vectors);
    if (kind === "noun" && !given) {
      return settings.copula === undefined
        ? undefined
        : { frame: settings.copula, probability: 1, examples: [], rolesOf: () => [] };
    }
    if (!given) return undefined;
    guess ??= senseGuesser(thesaurus.entries(), vectors);
    return guess(entry?.lemma ?? citations[0], phrases);
  }

  return (clauses, predicate, scored, given) => {
    const { tree, chunks } = clauses;
    if (!given && isInCompound(tree, chunks, predicate.chunk)) return undefined;
    const fillers = withMarked(clauses, predicate, scored, given).filter((filler) => {
      // Given predicates may overlap, and then one reaches past its chunk.
      const { first, last } = chunks[filler.chunk];
      return filler.case !== NO_GAP && (last < predicate.first || first > predicate.last);
    });
    if (!given && predicate.kind === "adjective" && isModifier(clauses, predicate, fillers)) return undefined;

    const written = fillers.map((filler): Phrase => {
      const { head } = chunks[filler.chunk];
      const noun = tree.lemma(head);
      const name = filler.case === "と" && isQuotation(tree, chunks[filler.chunk]) ? QUOTATION : filler.case;
      return { case: name, noun, nounClass: () => taggedClass(tree.words[head].xpos) ?? classOf(noun) };
    });
    if (predicate.voice === "potential" || predicate.voice === "active") mendTopic(clauses, fillers, written);
    const active = activeCases(written, predicate.voice, predicate.entry);
    const phrases = written.map(({ noun, nounClass }, index) => ({ case: active[index], noun, nounClass }));
    const sense = senseOf(predicate, phrases, given);
    const frame = sense && frames.get(sense.frame);
    const roles = rolesOf({ phrases, acts: predicate.kind === "verb", sense, frame, classOf });

    const ranges = argumentRanges(
      tree,
      chunks,
      predicate.chunk,
      fillers.map(({ chunk }) => chunk),
      (chunk) => quotedChunks(clauses, scored, chunk),
    );
    const args = fillers.map((filler, index): Argument => {
      const { role, name } = roles[index];
      const { start, end } = spanOf(tree.words, ranges[index]);
      const head = spanOf(tree.words, headRange(tree.words, chunks[filler.chunk].head, ranges[index]));
      return { role, name, case: filler.case, start, end, head };
    });
    const confidence = Math.min(sense?.probability ?? 1, ...fillers.map(({ probability }) => probability));
    const { start, end } = spanOf(tree.words, predicate);
    const modality = modalityOf(tree, chunks, predicate.chunk);
    const made: Predicate = {
      start,
      end,
      frame: sense?.frame ?? "",
      frameName: frame?.name,
      negated: predicate.negated,
      underNegation: predicate.underNegation,
      ...(modality && { modality }),
      args,
      confidence: Math.round(1000 * confidence) / 1000,
    };
    if (made.frameName === undefined) delete made.frameName;
    return made;
  };
}

/** An adjective with no arguments makes a name, and one such as 早く in 早く起きる is an adverb. 大きくなる has a result. */
function isModifier(
  { tree, chunks }: Clauses,
  { chunk, negated, underNegation }: ListedPredicate,
  fillers: Filler[],
): boolean {
  const { parent, relation, head, last } = chunks[chunk];
  if (negated || underNegation || parent < 0 || relation === "ccomp") return false;
  const verb = chunks[parent].head;
  const adverb =
    /[くに]$/.test(tree.text(head, last)) && tree.words[verb].upos === "VERB" && tree.lemma(verb) !== "なる";
  return adverb ? !fillers.some((filler) => chunks[filler.chunk].parent === chunk) : !fillers.length;
}

/**
 * 私は英語が話せる has the shape of 本は太郎が書いた, and the network may take its topic for the object. A person is an object
 * only beside another who acts.
 */
function mendTopic({ chunks }: Clauses, fillers: Filler[], phrases: Phrase[]): void {
  const [object, subject] = ["を", "が"].map((name) => phrases.findIndex((phrase) => phrase.case === name));
  if (object < 0 || chunks[fillers[object].chunk].ending !== "は" || phrases[object].nounClass() !== "agent") return;
  if (subject >= 0 && phrases[subject].nounClass() === "agent") return;
  phrases[object].case = subject < 0 ? "が" : OUTER_SUBJECT;
  fillers[object] = { ...fillers[object], case: phrases[object].case };
}
