/** A network that never sees punctuation cannot keep to an editor's clauses, so the decoder does. */
import { bestTreeOfClauses } from "../../decode/clause-tree.js";
import { bestTree } from "../../decode/spanning-tree.js";
import type { ModelLanguage } from "../../rules/model-language.js";
import { labelChance } from "../../runtime/network.js";
import type { EncodedSentence } from "../../segment/segmenter.js";

/** A mark that sets off fewer words, where the network also finds an end less likely, is a pause inside a phrase. */
const MIN_WORDS = 4;
const MIN_END_CHANCE = 0.03;

/** The number of the clause of each word that the network saw. */
function clausesOf({ sentence, placed, encoding }: EncodedSentence, mark: RegExp): number[] {
  const cuts = new Set([0]);
  let seen = 0;
  for (const word of sentence.words) {
    if (word === placed.words[seen]) seen++;
    else if (mark.test(word.form)) cuts.add(seen);
  }
  const edges = [...cuts.add(seen)];
  const clauses: number[] = [];
  for (let index = 1, clause = 0; index < edges.length; index++) {
    const edge = edges[index];
    while (clauses.length < edge) clauses.push(clause);
    const partsLongRuns = edge - edges[index - 1] >= MIN_WORDS && (edges[index + 1] ?? edge) - edge >= MIN_WORDS;
    if (partsLongRuns || labelChance(encoding.outputs.ends, placed.last[edge - 1], 1) >= MIN_END_CHANCE) clause++;
  }
  return clauses;
}

/** Finds the heads of the words that the network saw, from its scores for their `arcs`. */
export function headFinder({ rules }: ModelLanguage): (arcs: Float32Array, sentence: EncodedSentence) => Int32Array {
  const mark = rules.find(({ clauseMark }) => clauseMark)?.clauseMark;
  return (arcs, sentence) => {
    const { words } = sentence.placed;
    const size = words.length;
    const clauses = mark && words[size - 1].id - words[0].id >= size ? clausesOf(sentence, mark) : undefined;
    return clauses?.[size - 1] ? bestTreeOfClauses(arcs, clauses) : bestTree(arcs, size);
  };
}
