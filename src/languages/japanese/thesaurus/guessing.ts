/** Guesses the frame and roles of a predicate from the examples of predicates like it. */
import { centre, dot, type Meanings, ranked, vote } from "./likeness.js";
import { type Filled, hasObject, type Sense } from "./senses.js";
import type { Entry, ThesaurusExample } from "./thesaurus.js";

/** The examples of this many predicates vote. */
const NEIGHBOURS = 300;
/** What each kind of likeness adds to the logarithm of an example's vote. They were fitted on the thesaurus's dev set. */
const FOR_FRAME = { word: 2, kanji: 4.9, subject: 0.4, noun: 2.4, object: 0.7, cases: 1.3, kind: 1.9 };
const FRAME_CENTRE = { word: 2.4, kanji: 1.1, nouns: 5.3 };
const FOR_ROLE = { word: 2.3, kanji: 3.4, own: 3, noun: 1.7, object: 2.5, cases: 0.8, kind: 0.6 };

interface Described {
  word: Float32Array;
  kanji: Float32Array;
}

interface Neighbour {
  example: ThesaurusExample;
  /** For a frame, and for a role before the argument's own noun counts. */
  frameScore: number;
  roleScore: number;
}

/** It gives no sense for a word of which neither the whole nor any kanji has a vector. */
export function senseGuesser(
  entries: Entry[],
  meanings: Meanings,
): (lemma: string, args: Filled[]) => Sense | undefined {
  const describe = (lemma: string): Described => ({ word: meanings.ofWord(lemma), kanji: meanings.ofKanji(lemma) });
  const nounsOf = (args: Filled[]): Float32Array[] => args.map(({ noun }) => meanings.ofWord(noun));
  const known = entries.map((entry) => ({ ...entry, ...describe(entry.lemma) }));
  const members = new Map<string, (Described & ThesaurusExample)[]>();
  for (const { word, kanji, examples } of known) {
    for (const example of examples) {
      if (!members.has(example.frame)) members.set(example.frame, []);
      members.get(example.frame)?.push({ word, kanji, ...example });
    }
  }
  const centres = Array.from(members, ([frame, own]) => ({
    frame,
    word: centre(own.map(({ word }) => word)),
    kanji: centre(own.map(({ kanji }) => kanji)),
    nouns: centre(own.flatMap(({ args }) => nounsOf(args))),
  }));
  const likenessOf = (a: Filled, b: Filled): number => dot(meanings.ofWord(a.noun), meanings.ofWord(b.noun));

  function neighboursOf(lemma: string, { word, kanji }: Described, args: Filled[]): Neighbour[] {
    const scores = Float32Array.from(known, (each) => dot(word, each.word) + dot(kanji, each.kanji));
    const least = scores.toSorted().at(-Math.min(NEIGHBOURS, scores.length)) ?? 0;
    return known.flatMap((entry, index) => {
      if (scores[index] < least) return [];
      const likeness = { word: dot(word, entry.word), kanji: dot(kanji, entry.kanji) };
      const kind = Number(kindOf(entry.lemma) === kindOf(lemma));
      return entry.examples.map((example) => {
        let [subject, noun, cases] = [0, 0, 0];
        for (const arg of args) {
          const twin = example.args.find((each) => each.case === arg.case);
          if (!twin) cases += Number(isOblique(arg));
          else if (arg.case === "が") subject += likenessOf(arg, twin);
          else noun += likenessOf(arg, twin);
        }
        for (const each of example.args)
          cases += Number(isOblique(each) && !args.some((arg) => arg.case === each.case));
        const object = Number(hasObject(args) !== hasObject(example.args));
        const shared = (weights: typeof FOR_FRAME | typeof FOR_ROLE): number =>
          weights.word * likeness.word +
          weights.kanji * likeness.kanji +
          weights.kind * kind +
          weights.noun * noun -
          weights.object * object -
          weights.cases * cases;
        return {
          example,
          frameScore: shared(FOR_FRAME) + FOR_FRAME.subject * subject,
          roleScore: shared(FOR_ROLE) + FOR_ROLE.noun * subject,
        };
      });
    });
  }

  return (lemma, args) => {
    const { word, kanji } = describe(lemma);
    if (!known.length || !(word.some(Boolean) || kanji.some(Boolean))) return undefined;
    const neighbours = neighboursOf(lemma, { word, kanji }, args);
    const nouns = centre(nounsOf(args));
    const votes = new Map<string, number>();
    for (const { example, frameScore } of neighbours) vote(votes, example.frame, Math.exp(frameScore));
    for (const each of centres) {
      const own = votes.get(each.frame);
      if (own === undefined) continue;
      const byNouns = nouns.length && each.nouns.length ? FRAME_CENTRE.nouns * dot(nouns, each.nouns) : 0;
      votes.set(
        each.frame,
        own *
          Math.exp(FRAME_CENTRE.word * dot(word, each.word) + FRAME_CENTRE.kanji * dot(kanji, each.kanji) + byNouns),
      );
    }
    const [frame] = ranked(votes);
    const probability = (votes.get(frame) as number) / [...votes.values()].reduce((sum, each) => sum + each);

    function rolesOf(arg: Filled): string[] {
      const roles = new Map<string, number>();
      for (const { example, roleScore } of neighbours) {
        const twin = example.args.find((each) => each.case === arg.case);
        if (twin) vote(roles, twin.role, Math.exp(roleScore + FOR_ROLE.own * likenessOf(arg, twin)));
      }
      return ranked(roles);
    }
    return { frame, probability, examples: [], rolesOf };
  };
}

function kindOf(lemma: string): string {
  return /[だい]$/.exec(lemma)?.[0] ?? "";
}

function isOblique(arg: Filled): boolean {
  return arg.case !== "が" && arg.case !== "を";
}
