/** A word list's look-ups, in the form in which a lattice gives its own. */
import { lexiconMatcher } from "../encoders/word-list.js";
import type { LexiconIds } from "./features.js";

const COLUMNS = 4;

export function wordListIds(file: Uint8Array): LexiconIds {
  const match = lexiconMatcher(file);
  let ids = new Int32Array(0);
  return {
    columns: COLUMNS,
    ids(units) {
      const { wordClass, matches, wordCost, wordVector } = match(units);
      if (COLUMNS * units.length > ids.length) ids = new Int32Array(2 * COLUMNS * units.length);
      for (let unit = 0, at = 0; unit < units.length; unit++) {
        ids[at++] = wordClass[unit];
        ids[at++] = matches[unit];
        ids[at++] = wordCost[unit];
        ids[at++] = wordVector[unit];
      }
      return ids;
    },
  };
}
