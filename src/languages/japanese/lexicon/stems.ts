import type { WordTable } from "../../../lexicon/trie.js";
import { COST_OFFSET, type Lexicon } from "./lexicon.js";

const COMMON_NOUN = "名詞-普通名詞-一般";
/** Added for each word, in the lattice's units. It keeps costs above 0. */
const WORD_COST = 40;
/** This many of the lattice's units make one of a word list's. */
const COST_DIVISOR = 8;
const MAX_COST = 31;
const LONGEST = 24;

/** What each paradigm adds to an entry's cost where its neighbours are common nouns, as in a compound. */
function paradigmCosts(lexicon: Lexicon): Int32Array {
  const { tags, classes, connections, firstEnding, endingTags, endingClasses, endingCosts } = lexicon;
  const noun = endingClasses[Math.max(0, endingTags.indexOf(tags.indexOf(COMMON_NOUN)))];
  return firstEnding.subarray(0, -1).map((ending) => {
    const own = endingClasses[ending];
    const joints = (connections[own * classes + noun] + connections[noun * classes + own]) >> 1;
    return endingCosts[ending] - COST_OFFSET + joints + WORD_COST;
  });
}

/**
 * The lexicon as a plain word list: each stem with the tag, cost and paradigm of its cheapest entry. A linear model cuts
 * words nearly as well from this as from the lattice, which takes four times as long. Saved tokenizers depend on these values.
 */
export function stemTable(lexicon: Lexicon): WordTable {
  const { trie, firstEntry, entryParadigms, entryCosts, firstEnding, endingTags } = lexicon;
  const added = paradigmCosts(lexicon);
  const { size } = trie;
  const classes = new Uint16Array(size);
  const costs = new Uint8Array(size);
  const paradigms = new Uint16Array(size);
  for (let node = 0, entry = 0; node < size; node++) {
    for (let least = 0xffff, end = firstEntry[node + 1]; entry < end; entry++) {
      const paradigm = entryParadigms[entry];
      const cost = entryCosts[entry] + added[paradigm];
      if (cost >= least) continue;
      least = cost;
      classes[node] = endingTags[firstEnding[paradigm]] + 1;
      costs[node] = Math.max(1, Math.min(MAX_COST, (cost / COST_DIVISOR) | 0));
      paradigms[node] = paradigm;
    }
  }
  return { trie, classes, costs, vectorRows: paradigms, longest: LONGEST };
}
