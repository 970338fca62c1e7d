/** From the cases of a predicate as written to those of its active voice, in which the thesaurus has its examples. */
import type { Voice } from "../clauses/predicates.js";
import type { NounClass } from "./noun-classes.js";
import { type Entry, OUTER_SUBJECT, takesCase } from "./thesaurus.js";

/** An argument, as the thesaurus is asked about it. */
export interface Phrase {
  case: string;
  noun: string;
  /** It is worked out only when needed. */
  nounClass(): NounClass;
}

/** Who makes another act, and who is affected without taking part. The active voice has no case for them. */
export const CAUSER = "ArgA";
export const AFFECTED = "ArgE";

/** What the phrases of a clause, and its predicate's examples, say of each case. */
interface Cases {
  has(name: string): boolean;
  isAgent(name: string): boolean;
  takes(name: string): boolean;
  /** Its passive is also its potential form, as 食べられる is. */
  ichidan: boolean;
}

/** The cases that change, and what they become. */
type Moves = Record<string, string>;

const MOVES: Record<Voice, (cases: Cases) => Moves> = {
  active: () => ({}),

  passive({ has, isAgent, takes, ichidan }) {
    const byNi = has("に") && !has("によって") && (isAgent("に") || !takes("に"));
    const agent = has("によって") ? "によって" : byNi ? "に" : isAgent("から") ? "から" : undefined;
    const moves: Moves = agent ? { [agent]: "が" } : {};
    if (takes("を") && !has("を")) return { ...moves, が: "を" };
    // With no agent, 来られた is honorific and 刺身を食べられる is potential.
    if (!agent && (!has("を") || (ichidan && isAgent("が") && !takes("に")))) return moves;
    return { ...moves, が: takes("に") && (byNi || !has("に")) ? "に" : AFFECTED };
  },

  causative({ has, isAgent, takes }): Moves {
    if (isAgent("に") && (has("を") || !takes("に"))) return { が: CAUSER, に: "が" };
    return isAgent("を") || !takes("を") ? { が: CAUSER, を: "が" } : { が: CAUSER };
  },

  "causative-passive": ({ isAgent }): Moves => (isAgent("に") ? { に: CAUSER } : {}),

  received: ({ isAgent }): Moves => (isAgent("に") ? { が: AFFECTED, に: "が" } : { が: AFFECTED }),

  potential({ has, isAgent, takes }): Moves {
    const isObject = takes("を") && !has("を") && (has(OUTER_SUBJECT) || !isAgent("が"));
    return isObject ? { が: "を", [OUTER_SUBJECT]: "が" } : {};
  },
};

/** The active case of each of the `phrases`. A verb that the thesaurus lacks counts as transitive. */
export function activeCases(phrases: Phrase[], voice: Voice, entry?: Entry): string[] {
  const moves = MOVES[voice]({
    has: (name) => phrases.some((phrase) => phrase.case === name),
    isAgent: (name) => phrases.some((phrase) => phrase.case === name && phrase.nounClass() === "agent"),
    takes: (name) => (entry ? takesCase(entry, name) : name === "を"),
    ichidan: voice === "passive" && /[えけげせてねべめれきみり見]る$/.test(entry?.lemma ?? ""),
  });
  return phrases.map((phrase) => moves[phrase.case] ?? phrase.case);
}
