/** Decodes the `boundaries` head under the edges that shapes and a user's dictionary fix. */
import { viterbi } from "../decode/viterbi.js";
import { bestLabel, type Scores } from "../runtime/network.js";
import type { CutText } from "./cut-text.js";
import type { Dictionary } from "./dictionary.js";
import { chooseWords } from "./dictionary-constraints.js";
import type { UnitRange } from "./layout.js";
import { constrain, holdWord, type WordEdges } from "./word-edges.js";

export interface Boundaries {
  /** The best label for each visible unit. */
  labels: Int32Array;
  /** The words that the user's dictionary holds together. */
  listed: UnitRange[];
}

export interface Decoding {
  /** `argmax` takes each unit's best label alone. */
  decode?: "viterbi" | "argmax";
  dictionary?: Dictionary;
}

function bestLabels(scores: Scores, { decode }: Decoding): Int32Array {
  if (decode !== "argmax") return viterbi(scores.data, scores.dims[1] / 3);
  return Int32Array.from({ length: scores.dims[0] }, (_, unit) => bestLabel(scores, unit));
}

/** `edges` is changed. */
export function findBoundaries(cut: CutText, free: Scores, edges: WordEdges, decoding: Decoding): Boundaries {
  const { text, visibleUnits } = cut;
  if (!visibleUnits.length) return { labels: new Int32Array(), listed: [] };
  const scores = constrain(free, edges);
  const labels = bestLabels(scores, decoding);
  const { dictionary } = decoding;
  const listed = dictionary ? chooseWords(dictionary.occurrences(text, visibleUnits), scores, labels) : [];
  if (!listed.length) return { labels, listed };
  for (const word of listed) holdWord(edges, word);
  return { labels: bestLabels(constrain(free, edges), decoding), listed };
}
