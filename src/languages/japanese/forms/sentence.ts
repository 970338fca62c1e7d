import type { Analysis } from "./analysis.js";
import type { Piece } from "./pieces.js";

/** A sentence's pieces, and what has so far been decided of each. */
export interface ReadSentence {
  pieces: readonly Piece[];
  /** The places of the pieces that follow a space. */
  spaced: ReadonlySet<number>;
  chosen: Analysis[];
  readings: (string | undefined)[];
}

/** Overrules the choice for a piece. Its lemma follows if it can, as that of 入れ does in 気に入れば. */
export function setReading({ pieces, chosen, readings }: ReadSentence, at: number, reading: string): void {
  readings[at] = reading;
  if (chosen[at].reading === reading) return;
  chosen[at] = pieces[at].candidates.find((each) => each.reading === reading) ?? chosen[at];
}
