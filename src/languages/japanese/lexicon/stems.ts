import type { WordTable } from "../../../lexicon/trie.js";
import { COST_OFFSET, type Lexicon } from "./lexicon.js";

/** What joining two words costs on average, in the lattice's units, of which `COST_DIVISOR` make one of a word list's. */
const JOINT_COST = 40;
const COST_DIVISOR = 5;
const MAX_COST = 55;
const LONGEST = 24;

/**
 * The lexicon as a plain word list: each stem with the tag, cost and paradigm of its cheapest entry. A linear model cuts
 * words as well from this as from the lattice, which takes four times as long. Saved tokenizers depend on these values.
 */
export function stemTable(lexicon: Lexicon): WordTable {
  const { trie, firstEntry, entryParadigms, entryCosts, firstEnding, endingTags, endingCosts } = lexicon;
  const { size } = trie;
  const classes = new Uint16Array(size);
  const costs = new Uint8Array(size);
  const paradigms = new Uint16Array(size);
  for (let node = 0, entry = 0; node < size; node++) {
    for (let least = 0xffff, end = firstEntry[node + 1]; entry < end; entry++) {
      const ending = firstEnding[entryParadigms[entry]];
      const cost = entryCosts[entry] - COST_OFFSET + endingCosts[ending] + JOINT_COST;
      if (cost >= least) continue;
      least = cost;
      classes[node] = endingTags[ending] + 1;
      costs[node] = Math.max(1, Math.min(MAX_COST, (cost / COST_DIVISOR) | 0));
      paradigms[node] = entryParadigms[entry];
    }
  }
  return { trie, classes, costs, vectorRows: paradigms, longest: LONGEST };
}
