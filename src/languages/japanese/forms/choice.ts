/** Chooses each piece's analysis, by UniDic's costs and a linear model over hashed features of the context. */

import type { Lexicon } from "../lexicon/lexicon.js";
import { type Analysis, isStem, NO_CONNECTION } from "./analysis.js";
import type { ChoiceModel } from "./choice-model.js";
import { IMPERATIVE, type Piece } from "./pieces.js";

export const WEIGHT_BITS = 19;
/** A stored weight is this many times the real one. */
export const WEIGHT_SCALE = 16;
/** Turns the lattice's costs into log-odds. */
export const COST_SCALE = 0.1;

const EDGE_CLASS = 0;
/** Unlike `Infinity`, it lets the engine keep costs as integers. */
const HIGHEST_COST = 1 << 20;
const NO_PIECE = 0;
/** The connection classes are too coarse to know the rare forms of every conjugation type. */
const WANTED_FORM_BONUS = 24;
const UNBOUND_VOICING_COST = 40;
/** The learned scores hardly ever make up for a greater cost than this. */
const WIDEST_GAP = 80;
/** The first contexts are paired with a candidate's kind as well as with its id. */
const KIND_CONTEXTS = 5;
const WINDOW = 6;
const FIXED_CONTEXTS = 16;
export const MAX_CONTEXTS = FIXED_CONTEXTS + 2 * WINDOW;

function combine(first: number, second: number): number {
  const hash = Math.imul(first, 0x9e3779b1) ^ second;
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
}

/** Writes hashes of what surrounds a piece, and returns their number. */
export function writeContexts(pieces: readonly Piece[], at: number, contexts: Int32Array): number {
  const before = at > 0 ? pieces[at - 1] : undefined;
  const after = at + 1 < pieces.length ? pieces[at + 1] : undefined;
  const previous = before?.hash ?? NO_PIECE;
  const next = after?.hash ?? NO_PIECE;
  const secondBefore = at > 1 ? pieces[at - 2].hash : NO_PIECE;
  const secondAfter = at + 2 < pieces.length ? pieces[at + 2].hash : NO_PIECE;
  const shapeBefore = before?.shapeHash ?? NO_PIECE;
  const shapeAfter = after?.shapeHash ?? NO_PIECE;
  contexts[0] = combine(1, pieces[at].tagHash);
  contexts[1] = combine(2, shapeBefore);
  contexts[2] = combine(3, shapeAfter);
  contexts[3] = combine(4, previous);
  contexts[4] = combine(5, next);
  contexts[5] = 6;
  contexts[6] = combine(7, before?.tagHash ?? NO_PIECE);
  contexts[7] = combine(8, after?.tagHash ?? NO_PIECE);
  contexts[8] = combine(combine(9, secondBefore), previous);
  contexts[9] = combine(combine(10, next), secondAfter);
  contexts[10] = combine(combine(11, previous), next);
  contexts[11] = combine(12, secondBefore);
  contexts[12] = combine(13, secondAfter);
  contexts[13] = combine(14, before ? before.key.charCodeAt(before.key.length - 1) : NO_PIECE);
  const tagAfterNext = at + 2 < pieces.length ? pieces[at + 2].tagHash : NO_PIECE;
  contexts[14] = combine(combine(15, next), tagAfterNext);
  contexts[15] = combine(contexts[10], tagAfterNext);
  let count = FIXED_CONTEXTS;
  const end = Math.min(pieces.length, at + WINDOW + 1);
  for (let near = Math.max(0, at - WINDOW); near < end; near++) {
    if (near !== at && pieces[near].isContent) contexts[count++] = combine(16, pieces[near].hash);
  }
  return count;
}

function slot(owner: number, context: number): number {
  return combine(owner, context) >>> (32 - WEIGHT_BITS);
}

/** The places of the weights whose sum `learnedScore` takes for a trained candidate. */
export function featureSlots({ id, kind }: Analysis, contexts: Int32Array): number[] {
  const ofKind = Array.from(contexts.subarray(0, KIND_CONTEXTS), (context) => slot(kind, context));
  return [...ofKind, ...Array.from(contexts, (context) => slot(id, context))];
}

function learnedScore(
  weights: Int8Array,
  { id, kind, trained }: Analysis,
  contexts: Int32Array,
  count: number,
): number {
  let sum = 0;
  for (let index = 0; index < KIND_CONTEXTS; index++) sum += weights[slot(kind, contexts[index])];
  if (trained) for (let index = 0; index < count; index++) sum += weights[slot(id, contexts[index])];
  return sum / WEIGHT_SCALE;
}

function connectionCost({ connections, classes }: Lexicon, first: number, second: number): number {
  return first === NO_CONNECTION || second === NO_CONNECTION ? 0 : connections[second * classes + first];
}

/** Only the second part of a compound is voiced. A noun such as 最近 more often stands alone than opens one. */
function voicingCost(before?: Analysis): number {
  if (!before?.tag.opensCompounds) return UNBOUND_VOICING_COST;
  if (before.inflection) return isStem(before) ? 0 : UNBOUND_VOICING_COST;
  return before.tag.isAdverbial ? UNBOUND_VOICING_COST / 2 : 0;
}

/** A candidate's own cost, with those of joining it to the choice before it and to the best candidate after it. */
export function costInContext(lexicon: Lexicon, candidate: Analysis, before?: Analysis, after?: Piece): number {
  let onward = after ? HIGHEST_COST : connectionCost(lexicon, candidate.connection, EDGE_CLASS);
  if (after?.only) onward = connectionCost(lexicon, candidate.connection, after.only.connection) + after.only.cost;
  else if (after) {
    for (let index = 0; index < after.candidates.length; index++) {
      const next = after.candidates[index];
      onward = Math.min(onward, connectionCost(lexicon, candidate.connection, next.connection) + next.cost);
    }
  }
  const wanted = after ? after.wantsForm : IMPERATIVE;
  if (wanted !== undefined && candidate.inflection === wanted) onward -= WANTED_FORM_BONUS;
  if (candidate.voiced) onward += voicingCost(before);
  return connectionCost(lexicon, before?.connection ?? EDGE_CLASS, candidate.connection) + candidate.cost + onward;
}

/** Whether the piece is a number or its counter, which the rules will read. */
function isCounted(pieces: readonly Piece[], at: number): boolean {
  const counter = pieces[at].number === undefined ? at : at + 1;
  if (counter === 0 || counter === pieces.length) return false;
  return pieces[counter].isCounter && !pieces[counter].tag.isName && pieces[counter - 1].number !== undefined;
}

/** The analysis of the piece `at`. A sentence is chosen from left to right, and `before` is the latest choice. */
export type Chooser = (pieces: readonly Piece[], at: number, before?: Analysis) => Analysis;

export function chooser(lexicon: Lexicon, { weights, attested }: ChoiceModel): Chooser {
  const contexts = new Int32Array(MAX_CONTEXTS);
  const widestGap = attested ? WIDEST_GAP : Infinity;
  const costs: number[] = [];

  return (pieces, at, before) => {
    const { candidates, ambiguous } = pieces[at];
    const after = at + 1 < pieces.length ? pieces[at + 1] : undefined;
    let cheapest = 0;
    for (let index = 0; index < candidates.length; index++) {
      costs[index] = costInContext(lexicon, candidates[index], before, after);
      if (costs[index] < costs[cheapest]) cheapest = index;
    }
    let best = candidates[cheapest];
    if (!ambiguous || isCounted(pieces, at)) return best;
    const { id, kind } = best;
    let count = 0;
    let ownScore = 0;
    let highest = 0;
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index];
      const gap = costs[index] - costs[cheapest];
      // The other forms of the cheapest word have its learned score, so they cannot win.
      if (gap > widestGap || (candidate.id === id && candidate.kind === kind)) continue;
      if (count === 0) {
        count = writeContexts(pieces, at, contexts);
        ownScore = learnedScore(weights, candidates[cheapest], contexts, count);
      }
      const lead = learnedScore(weights, candidate, contexts, count) - ownScore - COST_SCALE * gap;
      if (lead <= highest) continue;
      highest = lead;
      best = candidate;
    }
    return best;
  };
}
