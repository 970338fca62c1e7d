/** What the nouns of a clause say of a role, whatever the predicate: a person with が is more often `Arg0` than a thing is. */
import { dot, type Meanings } from "./likeness.js";
import { type Filled, hasObject } from "./senses.js";
import type { ThesaurusExample } from "./thesaurus.js";

/** For the argument's own noun, and for the others of its clause. They were fitted on the thesaurus's dev set. */
const OWN_WEIGHT = 10.9;
const OTHERS_WEIGHT = 4.3;
/** A rare role is drawn towards the mean, as if it had this many more examples there. */
const SMOOTHING = 5;

interface Total {
  sum: Float32Array;
  count: number;
}

/** The score is how far the nouns lie from the mean of their case, towards the mean of that role of the case. */
export function roleScorer(
  examples: ThesaurusExample[],
  meanings: Meanings,
): (arg: Filled, all: Filled[], role: string) => number {
  const keyOf = (arg: Filled, all: Filled[], role = ""): string => `${arg.case} ${hasObject(all)} ${role}`;

  /** The argument's vector, and then the sum of the others'. */
  function nounsOf(arg: Filled, all: Filled[]): Float32Array {
    const own = meanings.ofWord(arg.noun);
    const both = new Float32Array(2 * own.length);
    both.set(own);
    for (const other of all.filter((each) => each.case !== arg.case)) {
      const vector = meanings.ofWord(other.noun);
      for (let at = 0; at < vector.length; at++) both[own.length + at] += vector[at];
    }
    return both;
  }

  const totals = new Map<string, Total>();
  for (const { args } of examples) {
    for (const arg of args) {
      const nouns = nounsOf(arg, args);
      for (const key of [keyOf(arg, args), keyOf(arg, args, arg.role)]) {
        const total = totals.get(key) ?? { sum: new Float32Array(nouns.length), count: 0 };
        for (let at = 0; at < nouns.length; at++) total.sum[at] += nouns[at];
        total.count++;
        totals.set(key, total);
      }
    }
  }

  return (arg, all, role) => {
    const [ofCase, ofRole] = [totals.get(keyOf(arg, all)), totals.get(keyOf(arg, all, role))];
    if (!ofCase || !ofRole) return 0;
    const mean = ofCase.sum.map((value) => value / ofCase.count);
    const towards = ofRole.sum.map((value, at) => {
      const weight = 2 * at < mean.length ? OWN_WEIGHT : OTHERS_WEIGHT;
      return (weight * (value - ofRole.count * mean[at])) / (ofRole.count + SMOOTHING);
    });
    return dot(nounsOf(arg, all), towards) - dot(mean, towards);
  };
}
