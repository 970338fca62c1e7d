/** Guesses the frame and roles of a predicate from the examples of predicates like it. */
import { memoize } from "../../../memory/memoize.js";
import { centre, dot, type Meanings, ranked, vote } from "./likeness.js";
import { roleScorer } from "./role-nouns.js";
import { type Filled, hasObject, likeliest, nounLikeness, type Sense } from "./senses.js";
import type { Entry } from "./thesaurus.js";

/** The examples of this many predicates vote. */
const NEIGHBOURS = 300;

/** How an example compares with a clause. */
interface Likeness {
  /** Of their predicates: by vector, by kanji, and whether both are verbs or adjectives of one kind. */
  word: number;
  kanji: number;
  kind: number;
  /** Of their subjects, and summed over their other nouns of the same case. */
  subject: number;
  nouns: number;
  /** Whether only one has an object, and how many other cases only one has. */
  object: number;
  cases: number;
}

/** What each adds to the logarithm of an example's vote. The weights were fitted on the thesaurus's dev set. */
const FOR_FRAME: Likeness = { word: 2, kanji: 4.9, kind: 1.9, subject: 0.4, nouns: 2.4, object: -0.7, cases: -1.3 };
const FOR_ROLE: Likeness = { word: 2.4, kanji: 1, kind: 0, subject: 1.5, nouns: 1.5, object: -3, cases: -1.4 };
const OWN_NOUN = 1.3;
/** A vote also gains from a likeness to the mean of its frame's examples. For a role, only the predicate's counts. */
const CENTRE = { word: 2.4, kanji: 1.1, nouns: 5.3, forRole: 0.7 };

interface Described {
  word: Float32Array;
  kanji: Float32Array;
}
type Known = Described & Pick<Entry, "lemma" | "examples">;
type Centre = Described & { nouns: Float32Array };

/** It gives no sense for a word of which neither the whole nor any kanji has a vector. */
export function senseGuesser(
  entries: Entry[],
  meanings: Meanings,
): (lemma: string, args: Filled[]) => Sense | undefined {
  const describe = (lemma: string): Described => ({ word: meanings.ofWord(lemma), kanji: meanings.ofKanji(lemma) });
  const known = entries.map(({ lemma, examples }): Known => ({ lemma, examples, ...describe(lemma) }));
  const centres = frameCentres(known, meanings);
  const scoreRole = roleScorer(
    known.flatMap(({ examples }) => examples),
    meanings,
  );

  return (lemma, args) => {
    const asked = describe(lemma);
    if (!known.length || !(asked.word.some(Boolean) || asked.kanji.some(Boolean))) return undefined;
    const nouns = centre(args.map(({ noun }) => meanings.ofWord(noun)));
    const ofFrame = memoize((frame) => {
      const each = centres.get(frame) as Centre;
      const predicate = CENTRE.word * dot(asked.word, each.word) + CENTRE.kanji * dot(asked.kanji, each.kanji);
      return { forFrame: predicate + CENTRE.nouns * dot(nouns, each.nouns), forRole: CENTRE.forRole * predicate };
    });
    const neighbours = nearest(known, asked).flatMap((entry) => {
      const kind = Number(kindOf(entry.lemma) === kindOf(lemma));
      const [word, kanji] = [dot(asked.word, entry.word), dot(asked.kanji, entry.kanji)];
      return entry.examples.map((example) => {
        const { subject, nouns, object, cases } = compareArguments(args, example.args, meanings);
        const likeness = { word, kanji, kind, subject, nouns, object, cases };
        const { forFrame, forRole } = ofFrame(example.frame);
        return {
          example,
          frameScore: weighed(likeness, FOR_FRAME) + forFrame,
          roleScore: weighed(likeness, FOR_ROLE) + forRole,
        };
      });
    });
    const votes = new Map<string, number>();
    for (const { example, frameScore } of neighbours) vote(votes, example.frame, Math.exp(frameScore));

    function rolesOf(arg: Filled): string[] {
      const roles = new Map<string, number>();
      for (const { example, roleScore } of neighbours) {
        const twin = example.args.find((each) => each.case === arg.case);
        if (twin) vote(roles, twin.role, Math.exp(roleScore + OWN_NOUN * nounLikeness(arg, twin, meanings)));
      }
      for (const [role, own] of roles) roles.set(role, own * Math.exp(scoreRole(arg, args, role)));
      return ranked(roles);
    }
    return { ...likeliest(votes), examples: [], rolesOf };
  };
}

function nearest(known: Known[], { word, kanji }: Described): Known[] {
  const scores = new Float32Array(known.length);
  for (let at = 0; at < known.length; at++) scores[at] = dot(word, known[at].word) + dot(kanji, known[at].kanji);
  const least = scores.toSorted()[Math.max(0, scores.length - NEIGHBOURS)];
  return known.filter((_, at) => scores[at] >= least);
}

function frameCentres(known: Known[], meanings: Meanings): Map<string, Centre> {
  const members = new Map<string, { entry: Known; args: Filled[] }[]>();
  for (const entry of known) {
    for (const { frame, args } of entry.examples)
      members.get(frame)?.push({ entry, args }) ?? members.set(frame, [{ entry, args }]);
  }
  return new Map(
    Array.from(members, ([frame, own]) => {
      const nouns = centre(own.flatMap(({ args }) => args.map(({ noun }) => meanings.ofWord(noun))));
      return [
        frame,
        { word: centre(own.map(({ entry }) => entry.word)), kanji: centre(own.map(({ entry }) => entry.kanji)), nouns },
      ];
    }),
  );
}

function compareArguments(
  args: Filled[],
  others: Filled[],
  meanings: Meanings,
): Omit<Likeness, "word" | "kanji" | "kind"> {
  const found = { subject: 0, nouns: 0, cases: 0, object: Number(hasObject(args) !== hasObject(others)) };
  for (const arg of args) {
    const twin = others.find((each) => each.case === arg.case);
    if (twin) found[arg.case === "が" ? "subject" : "nouns"] += nounLikeness(arg, twin, meanings);
    else found.cases += Number(isOblique(arg));
  }
  for (const each of others) found.cases += Number(isOblique(each) && !args.some((arg) => arg.case === each.case));
  return found;
}

function weighed(a: Likeness, b: Likeness): number {
  const predicates = a.word * b.word + a.kanji * b.kanji + a.kind * b.kind;
  return predicates + a.subject * b.subject + a.nouns * b.nouns + a.object * b.object + a.cases * b.cases;
}

function kindOf(lemma: string): string {
  return /[だい]$/.exec(lemma)?.[0] ?? "";
}

function isOblique(arg: Filled): boolean {
  return arg.case !== "が" && arg.case !== "を";
}
