/** Where the sentences of a line end: by the rules alone, or by the network's scores under those rules. */
import { floats, integers } from "../memory/slab.js";
import { argmax, type Scores } from "../runtime/network.js";
import type { Boundaries } from "./boundaries.js";
import { type CutText, isVisible } from "./cut-text.js";
import type { Dictionary } from "./dictionary.js";
import { CERTAIN, followStops } from "./endings.js";
import { isMark } from "./marks.js";
import { quotations } from "./quotations.js";
import type { Segmentation } from "./segmentation.js";
import { favourLongLines, followMarks, keepQuotationsWhole } from "./sentence-ends.js";
import { CUT, INSIDE, type WordEdges } from "./word-edges.js";

/** In running text, a sentence that reaches this many units is cut at its likeliest end. */
export const LONGEST_SENTENCE = 800;

const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

function followRules(cut: CutText, joined: Int32Array, ends: Float32Array, quoted = quotations(cut)): Float32Array {
  followStops(cut, { joined, quoted }, ends);
  keepQuotationsWhole(quoted, ends);
  return ends;
}

/**
 * The units after which a sentence ends whatever the network says: the rules force an end there both if it cuts a word at
 * every unit, and if it cuts only where `edges` do. The last unit is not among them.
 */
export function certainEnds(cut: CutText, edges: WordEdges, dictionary?: Dictionary): number[] {
  const { text, units, visibleUnits } = cut;
  const mayJoin = integers(units.length);
  for (let index = 0, seen = 0; index < units.length; index++) {
    if (isVisible(cut, index, seen) && ++seen < visibleUnits.length && edges[seen] !== CUT) mayJoin[index] = 1;
  }
  const quoted = quotations(cut);
  const [ifCut, ifJoined] = [integers(units.length), mayJoin].map((joined) =>
    followRules(cut, joined, floats(units.length).fill(-Infinity), quoted),
  );
  for (const { first, last } of dictionary?.occurrences(text, units) ?? []) ifCut.fill(-Infinity, first, last + 1);
  const found: number[] = [];
  for (let index = 0; index < units.length; index++)
    if (Math.min(ifCut[index], ifJoined[index]) >= CERTAIN) found.push(index);
  return found;
}

/** For each of all the units, the log odds that a sentence ends after it. `scores` are those of the `ends` head. */
export function endScores(
  cut: CutText,
  scores: Scores,
  { labels, listed }: Boundaries,
  { endThreshold, longLines, hideMarks }: Segmentation,
): Float32Array {
  const { units, visibleUnits } = cut;
  const ends = floats(units.length).fill(-Infinity);
  const joined = integers(units.length);
  for (let index = 0, seen = 0; index < units.length; index++) {
    if (!isVisible(cut, index, seen)) continue;
    const odds = scores.data[2 * seen + 1] - scores.data[2 * seen];
    if (++seen < labels.length && labels[seen] % 3 === INSIDE) joined[index] = 1;
    else ends[index] = odds;
  }
  if (longLines && visibleUnits.length > longLines.units) {
    favourLongLines(cut, ends, longLines.units, logOdds(endThreshold) - logOdds(longLines.endThreshold));
  }
  if (hideMarks) followMarks(cut, ends);
  else followRules(cut, joined, ends);
  let index = 0;
  for (const { first, last } of listed) {
    while (units.starts[index] < visibleUnits.starts[first]) index++;
    while (units.starts[index] < visibleUnits.starts[last]) ends[index++] = -Infinity;
    // The stop that closes a name ends no sentence.
    if (last > first && isMark(visibleUnits.keys[last])) ends[index] = -Infinity;
  }
  return ends;
}

/** The last unit of each sentence that ends among the first `settled` units. None is longer than `longest`. */
export function chooseEnds(
  ends: Float32Array,
  { endThreshold }: Segmentation,
  { settled, longest }: { settled: number; longest: number },
): number[] {
  const odds = logOdds(endThreshold);
  const lasts: number[] = [];
  for (let index = 0, first = 0; index < settled; index++) {
    let last = index;
    if (ends[index] <= odds && index < ends.length - 1) {
      if (index + 1 - first < longest) continue;
      const earliest = first + (longest >> 3);
      last = earliest + argmax(ends, earliest, index + 1);
    }
    lasts.push(last);
    first = last + 1;
  }
  return lasts;
}
