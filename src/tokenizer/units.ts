import type { Span } from "../document/document.js";
import { graphemeEnds } from "./graphemes.js";

/** The smallest stretch of text that a network labels. It never starts or ends inside a grapheme cluster. */
export interface Unit extends Span {
  /** What the network sees in place of the text: its normal form. */
  key: string;
  /** Whether white space stands before it. */
  spaced: boolean;
}

export const UNIT_KINDS = ["character"] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

/** How a model cuts text into units. Plain data, kept in `model.json`. */
export interface UnitScheme {
  kind: UnitKind;
}

/** Learns what the `kind` of unit needs from training text. */
export function learnUnits({ kind }: { kind: UnitKind }, _texts: Iterable<string>): UnitScheme {
  return { kind };
}

/** Cuts a text into units that hold, in order, every character but white space. */
export type UnitCutter = (text: string) => Unit[];

export function unitCutter(_scheme: UnitScheme): UnitCutter {
  return characters;
}

const BLANK = /^\p{White_Space}+$/u;
const LEADING_SPACE = /^\p{White_Space}+/u;

function characters(text: string): Unit[] {
  const units: Unit[] = [];
  let start = 0;
  for (const end of graphemeEnds(text)) {
    const cluster = text.slice(start, end);
    if (!BLANK.test(cluster)) {
      const key = cluster.replace(LEADING_SPACE, "");
      const from = end - key.length;
      units.push({ start: from, end, key: key.normalize("NFKC"), spaced: from > (units.at(-1)?.end ?? from) });
    }
    start = end;
  }
  return units;
}
