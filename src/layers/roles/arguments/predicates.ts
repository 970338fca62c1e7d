/** Makes a predicate of a document from the cases that the network found. */
import type { Argument, Predicate } from "../../../document/document.js";
import { argumentRanges } from "../../../languages/japanese/clauses/spans.js";
import { senseGuesser } from "../../../languages/japanese/thesaurus/guessing.js";
import { nounClassifier, taggedClass } from "../../../languages/japanese/thesaurus/noun-classes.js";
import { rolesOf } from "../../../languages/japanese/thesaurus/roles.js";
import { listedSense, type Sense } from "../../../languages/japanese/thesaurus/senses.js";
import { QUOTATION } from "../../../languages/japanese/thesaurus/thesaurus.js";
import { activeCases, type Phrase } from "../../../languages/japanese/thesaurus/voice.js";
import { spanOf } from "../sentences.js";
import type { Scored } from "./decoding.js";
import type { Clauses, ListedPredicate } from "./encoding.js";
import { isQuotation, withMarked } from "./marked.js";
import { lexiconOf, type Settings } from "./settings.js";

/** The corpus's label for a noun that a clause describes, and that is none of its arguments, as こと in 走ること. */
const NO_GAP = "外の関係";

/** It gives nothing for an adjective that only modifies a verb or makes a name. */
type PredicateMaker = (
  clauses: Clauses,
  predicate: ListedPredicate,
  scored: Scored,
  given: boolean,
) => Predicate | undefined;

export function predicateMaker(settings: Settings): PredicateMaker {
  const { thesaurus, vectors } = lexiconOf(settings);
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
    const fillers = withMarked(clauses, predicate, scored, given).filter((filler) => {
      // Given predicates may overlap, and then one reaches past its chunk.
      const { first, last } = chunks[filler.chunk];
      return filler.case !== NO_GAP && (last < predicate.first || first > predicate.last);
    });
    const { parent, relation } = chunks[predicate.chunk];
    const stands = given || predicate.kind !== "adjective" || predicate.negated || parent < 0 || relation === "ccomp";
    if (!fillers.length && !stands) return undefined;

    const written = fillers.map((filler): Phrase => {
      const { head } = chunks[filler.chunk];
      const noun = tree.lemma(head);
      const name = filler.case === "と" && isQuotation(tree, chunks[filler.chunk]) ? QUOTATION : filler.case;
      return { case: name, noun, nounClass: () => taggedClass(tree.words[head].xpos) ?? classOf(noun) };
    });
    const active = activeCases(written, predicate.voice, predicate.entry);
    const phrases = written.map(({ noun, nounClass }, index) => ({ case: active[index], noun, nounClass }));
    const sense = senseOf(predicate, phrases, given);
    const frame = sense && settings.frames[sense.frame];
    const roles = rolesOf({ phrases, acts: predicate.kind === "verb", sense, frame, classOf });

    const ranges = argumentRanges(
      tree,
      chunks,
      predicate.chunk,
      fillers.map(({ chunk }) => chunk),
    );
    const args = fillers.map((filler, index): Argument => {
      const { role, name } = roles[index];
      const { start, end } = spanOf(tree.words, ranges[index]);
      const head = tree.words[chunks[filler.chunk].head];
      return { role, name, case: filler.case, start, end, head: { start: head.start, end: head.end } };
    });
    const confidence = Math.min(sense?.probability ?? 1, ...fillers.map(({ probability }) => probability));
    const { start, end } = spanOf(tree.words, predicate);
    const made: Predicate = {
      start,
      end,
      frame: sense?.frame ?? "",
      frameName: frame?.name,
      negated: predicate.negated,
      args,
      confidence: Math.round(1000 * confidence) / 1000,
    };
    if (made.frameName === undefined) delete made.frameName;
    return made;
  };
}
