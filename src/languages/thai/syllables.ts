import { NO_KEY, NO_NODE, packTrie, ROOT, Trie } from "../../lexicon/trie.js";
import { integers } from "../../memory/slab.js";
import { joinUnits, type UnitCutter, type Units } from "../../tokenizer/units/unit.js";
import { thaiClusters } from "./clusters.js";

/** Syllables with how often each was seen. */
export type SyllableCounts = [syllable: string, count: number][];

const MAX_CLUSTERS = 5;
const MAX_SYLLABLES = 8000;
const ROUNDS = 4;

const ONSET = "(?:ห[งญนมยรลว]|อย|[กขคตปผพบฟดทจศส][รลว]|[ก-ฮ])";
const TONE = "[่-๋]?";
const FINAL = "(?:[ก-ฮ]|[ตทชกค]ร|[ตธ][ิุ]|ร[ถท])?(?:[ก-ฮ]{1,2}[ิุ]?์)?";
/** The spelling of one syllable. Keys are in NFKC, which writes ำ as two characters. */
const SYLLABLE = new RegExp(`^[เ-ไ]?${ONSET}[ัิ-ู็]?${TONE}(?:\u0e4d?า|[อยว]|รร)?ะ?${FINAL}$`);

/** A unigram model. `costs` has one for each node of the trie, which is infinite where no syllable ends. */
interface SyllableModel {
  trie: Trie;
  costs: Float64Array;
  unseenCost: number;
}

function syllableModel(counts: SyllableCounts): SyllableModel {
  const total = counts.reduce((sum, entry) => sum + entry[1], 1);
  const packed = packTrie(counts.map((entry) => entry[0]));
  const costs = new Float64Array(packed.keyAt).map((key) =>
    key === NO_KEY ? Infinity : Math.log(total / counts[key][1]),
  );
  return { trie: new Trie(packed), costs, unseenCost: Math.log(total * 2) };
}

/** The cost of the best cut up to each cluster. It is reused, since making it takes longer than filling it. */
const SHORT_BEST = new Float64Array(1024);

/** For each cluster, whether it starts a syllable in the likeliest cut. */
function syllableStarts({ length, keys, spaced }: Units, { trie, costs, unseenCost }: SyllableModel): Int32Array {
  const best = (length < SHORT_BEST.length ? SHORT_BEST : new Float64Array(length + 1)).fill(Infinity, 1, length + 1);
  const from = integers(length + 1);
  for (let start = 0; start < length; start++) {
    for (let end = start + 1, node = ROOT; ; end++) {
      node = trie.follow(node, keys[end - 1]);
      const listed = node === NO_NODE ? Infinity : costs[node];
      const cost = best[start] + (listed === Infinity && end === start + 1 ? unseenCost : listed);
      if (cost < best[end]) {
        best[end] = cost;
        from[end] = start;
      }
      if (node === NO_NODE || end === length || end - start === MAX_CLUSTERS || spaced[end]) break;
    }
  }
  const starts = integers(length);
  for (let end = length; end > 0; end = from[end]) starts[from[end]] = 1;
  return starts;
}

/** The keys of every run of one or more of the `clusters`, which no space parts. */
function runsOf({ keys }: Units): string[] {
  return keys.flatMap((_, start) =>
    keys.slice(start, start + MAX_CLUSTERS).map((_, last, run) => run.slice(0, last + 1).join("")),
  );
}

/** The function that it returns joins clusters in place. */
function grower(counts: SyllableCounts): (clusters: Units) => Units {
  const model = syllableModel(counts);
  return (clusters) => {
    const starts = syllableStarts(clusters, model);
    return joinUnits(clusters, (_, index) => !starts[index]);
  };
}

/** Thai syllables, grown from clusters. Clusters that form no known syllable stay as they are. */
export function thaiSyllableCutter(counts: SyllableCounts): UnitCutter {
  const grow = grower(counts);
  return (text) => grow(thaiClusters(text));
}

/**
 * Finds the syllables of `texts`. Spelling allows several cuts (มาก|ว่า, มา|กว่า), so this counts every run of clusters
 * that is spelled like a syllable, then cuts the texts with those counts and counts again (hard EM).
 */
export function learnThaiSyllables(texts: Iterable<string>): SyllableCounts {
  const stretches = new Map<string, number>();
  for (const text of texts) {
    for (const [stretch] of text.matchAll(/[ก-์]+/g)) stretches.set(stretch, (stretches.get(stretch) ?? 0) + 1);
  }
  const tally = (keysOf: (clusters: Units) => string[]): SyllableCounts => {
    const counts = new Map<string, number>();
    for (const [stretch, count] of stretches) {
      for (const key of keysOf(thaiClusters(stretch))) counts.set(key, (counts.get(key) ?? 0) + count);
    }
    return [...counts].filter(([key]) => SYLLABLE.test(key)).sort((a, b) => b[1] - a[1]);
  };
  let counts = tally(runsOf);
  for (let round = 0; round < ROUNDS; round++) {
    const grow = grower(counts);
    counts = tally((clusters) => grow(clusters).keys);
  }
  return counts.slice(0, MAX_SYLLABLES);
}
