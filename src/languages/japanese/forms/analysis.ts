import { hashOf } from "./hashes.js";
import { kanaReading } from "./spelling.js";
import type { Tag } from "./tags.js";

/** One thing that a surface form may be. */
export interface Analysis {
  tag: Tag;
  lemma: string;
  norm: string;
  inflection: string | undefined;
  reading: string | undefined;
  /** As in the lattice. */
  cost: number;
  connection: number;
  /** UniDic's word origin, then the change that compounding made to the first or last sound, if any. */
  sound: string;
  /** Whether its first sound is voiced, as it is only inside a compound. */
  voiced: boolean;
  /** A hash that all conjugated forms of one spelling, lexeme and reading share. */
  id: number;
  /** A hash of the sound and the tag. */
  kind: number;
  /** Whether training met it. Others have only the features of their kind. */
  trained: boolean;
  /** What it makes of its word, if it is all of that word and has been chosen. */
  description: Description | undefined;
}

/** What a word gets, beside its reading. */
export interface Description {
  lemma: string;
  norm: string;
  inflection: string | undefined;
  negative: boolean;
}

/** The connection class of a word that the lexicon lacks. The real classes are never negative. */
export const NO_CONNECTION = -1;

export function unknownAnalysis(key: string, tag: Tag): Analysis {
  return {
    reading: kanaReading(key),
    description: undefined,
    lemma: key,
    norm: key,
    inflection: undefined,
    cost: 0,
    connection: NO_CONNECTION,
    voiced: false,
    id: hashOf(""),
    kind: hashOf(tag.xpos),
    trained: false,
    tag,
    sound: "",
  };
}

export function cheapestOf(analyses: Analysis[]): Analysis {
  let best = analyses[0];
  for (let index = 1; index < analyses.length; index++) if (analyses[index].cost < best.cost) best = analyses[index];
  return best;
}

/** Whether it is the form of a verb or adjective that may stand as a noun or open a compound, as 書き does. */
export function isStem({ inflection }: Analysis): boolean {
  return inflection === "連用形-一般" || inflection?.startsWith("語幹") === true;
}
