/** Chooses among the frames that the thesaurus lists for a predicate. */
import { centre, dot, type Meanings, ranked, vote } from "./likeness.js";
import { type Entry, type ExampleArgument, QUOTATION, type ThesaurusExample } from "./thesaurus.js";
import type { Phrase } from "./voice.js";

export type Filled = Pick<ExampleArgument, "case" | "noun">;

export interface Sense {
  frame: string;
  probability: number;
  /** The examples that its roles follow. */
  examples: ThesaurusExample[];
  /** The roles that an argument may have, likeliest first. */
  rolesOf(arg: Filled): string[];
}

/** Another sense needs a noun much like that of its example, or cases that the usual one does not take. */
const USUAL = 2.5;
const SAME_NOUN = 5;
/** What an example loses for lacking one of the clause's cases, and for having an object that the clause lacks. */
const LACKING: Record<string, number> = { を: 2, に: 1, と: 1.5, [QUOTATION]: 1.5, から: 0.5 };
const UNUSED_OBJECT = 0.5;
/** Nearly any verb may have these for a subject. */
const PERSON = /^(?:彼女?|私|太郎|[父母兄姉弟妹娘]|息子|子供|人)$/;

export function listedSense({ examples, usual }: Entry, args: Phrase[], meanings: Meanings): Sense {
  let chosen = { frame: examples[0].frame, probability: 1 };
  if (examples.some(({ frame }) => frame !== chosen.frame)) {
    const expected = args.map((arg) => usualBeside(usual, arg)).find(Boolean) ?? usual[""];
    const odds = new Map<string, number>();
    for (const example of examples) {
      const score = Math.exp(fitOf(example, args, meanings) + (example.frame === expected ? USUAL : 0));
      odds.set(example.frame, Math.max(odds.get(example.frame) ?? 0, score));
    }
    chosen = likeliest(odds);
  }
  const { frame, probability } = chosen;
  const own = examples.filter((example) => example.frame === frame);
  return { frame, probability, examples: own, rolesOf: (arg) => rolesAmong(own, arg, args, meanings) };
}

export function likeliest(odds: Map<string, number>): Pick<Sense, "frame" | "probability"> {
  let [frame, best, total] = ["", 0, 0];
  for (const [each, own] of odds) {
    if (own > best) [frame, best] = [each, own];
    total += own;
  }
  return { frame, probability: best / total };
}

export function nounLikeness(a: Filled, b: Filled, meanings: Meanings): number {
  return dot(meanings.ofWord(a.noun), meanings.ofWord(b.noun));
}

function usualBeside(usual: Entry["usual"], arg: Phrase): string | undefined {
  return usual[arg.case] && (usual[`${arg.case}:${arg.nounClass()}`] ?? usual[arg.case]);
}

function fitOf(example: ThesaurusExample, args: Filled[], meanings: Meanings): number {
  let score = hasObject(example.args) && !hasObject(args) ? -UNUSED_OBJECT : 0;
  for (const arg of args) {
    const twin = example.args.find((each) => each.case === arg.case);
    if (!twin) score -= LACKING[arg.case] ?? 0;
    else if (twin.role !== "Arg0" || !hasObject(example.args)) {
      const likeness = Math.max(0, nounLikeness(arg, twin, meanings));
      score += (PERSON.test(twin.noun) ? 1 : SAME_NOUN) * likeness ** 2;
    }
  }
  return score;
}

export function hasObject(args: Filled[]): boolean {
  return args.some((arg) => arg.case === "を");
}

/** A verb such as 開く has examples with an object and without, whose subjects differ in role. */
function rolesAmong(examples: ThesaurusExample[], arg: Filled, all: Filled[], meanings: Meanings): string[] {
  const votes = new Map<string, number>();
  for (const { args } of examples) {
    const twin = args.find((each) => each.case === arg.case);
    if (!twin) continue;
    const likeness = examples.length > 1 ? nounLikeness(arg, twin, meanings) : 0;
    vote(votes, twin.role, Math.exp(4 * likeness + (hasObject(args) === hasObject(all) ? 2.5 : 0)));
  }
  return ranked(votes);
}

/**
 * For each predicate with several frames, the one whose other predicates it is most like. A word's vector comes from all
 * its uses, so it lies nearest to its commonest sense.
 */
export function likeliestFrames(entries: Entry[], meanings: Meanings): Map<string, string> {
  const members = new Map<string, Set<string>>();
  for (const { lemma, examples } of entries) {
    for (const { frame } of examples) members.set(frame, (members.get(frame) ?? new Set<string>()).add(lemma));
  }
  const found = new Map<string, string>();
  for (const { lemma, examples } of entries) {
    const frames = new Set(examples.map(({ frame }) => frame));
    if (frames.size < 2) continue;
    const vector = meanings.ofWord(lemma);
    const votes = new Map<string, number>();
    for (const frame of frames) {
      // Other spellings of the word have its vector, and all its frames.
      const others = Array.from(members.get(frame) ?? [], meanings.ofWord).filter((each) => dot(each, vector) < 0.999);
      vote(votes, frame, others.length ? dot(vector, centre(others)) : 0);
    }
    found.set(lemma, ranked(votes)[0]);
  }
  return found;
}
