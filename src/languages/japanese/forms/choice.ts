/** Chooses each piece's analysis, by UniDic's costs and a linear model over hashed features of the context. */

import { openSections } from "../../../lexicon/sections.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { type Analysis, NO_CONNECTION } from "./analysis.js";
import { IMPERATIVE, type Piece } from "./pieces.js";

export const WEIGHT_BITS = 19;
/** A stored weight is this many times the real one. */
export const WEIGHT_SCALE = 16;
/** Turns the lattice's costs into log-odds. */
export const COST_SCALE = 0.1;

export interface ChoiceModel {
  weights: Int8Array;
  /** The ids of the candidates that training met. Others have only the features of their kind. */
  trained: ReadonlySet<number>;
}

/** Opens what `learnChoices` wrote. */
export function openChoices(bytes: Uint8Array): ChoiceModel {
  const { arrays } = openSections<unknown, { weights: Int8Array; trained: Uint32Array }>(bytes);
  return { weights: arrays.weights, trained: new Set(arrays.trained) };
}

const EDGE_CLASS = 0;
const NO_PIECE = 0;
/** The connection classes are too coarse to know the rare forms of every conjugation type. */
const WANTED_FORM_BONUS = 24;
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
  { weights, trained }: ChoiceModel,
  { id, kind }: Analysis,
  contexts: Int32Array,
  count: number,
): number {
  let sum = 0;
  for (let index = 0; index < KIND_CONTEXTS; index++) sum += weights[slot(kind, contexts[index])];
  if (trained.has(id)) for (let index = 0; index < count; index++) sum += weights[slot(id, contexts[index])];
  return sum / WEIGHT_SCALE;
}

function connectionCost({ connections, classes }: Lexicon, first: number, second: number): number {
  return first === NO_CONNECTION || second === NO_CONNECTION ? 0 : connections[second * classes + first];
}

/** A candidate's own cost, with those of joining it to the choice before it and to the best candidate after it. */
export function costInContext(lexicon: Lexicon, candidate: Analysis, before?: Analysis, after?: Piece): number {
  let onward = after ? Infinity : connectionCost(lexicon, candidate.connection, EDGE_CLASS);
  if (after) {
    for (let index = 0; index < after.candidates.length; index++) {
      const next = after.candidates[index];
      onward = Math.min(onward, connectionCost(lexicon, candidate.connection, next.connection) + next.cost);
    }
  }
  const wanted = after ? after.wantsForm : IMPERATIVE;
  if (wanted !== undefined && candidate.inflection === wanted) onward -= WANTED_FORM_BONUS;
  return connectionCost(lexicon, before?.connection ?? EDGE_CLASS, candidate.connection) + candidate.cost + onward;
}

/** Returns a function that chooses from left to right through a sentence's pieces. */
export function chooser(lexicon: Lexicon, model: ChoiceModel): (pieces: readonly Piece[]) => Analysis[] {
  const contexts = new Int32Array(MAX_CONTEXTS);

  function choose(pieces: readonly Piece[], at: number, before?: Analysis): Analysis {
    const { candidates, ambiguous } = pieces[at];
    const after = at + 1 < pieces.length ? pieces[at + 1] : undefined;
    const count = ambiguous ? writeContexts(pieces, at, contexts) : 0;
    let best = candidates[0];
    let highest = -Infinity;
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index];
      const learned = ambiguous ? learnedScore(model, candidate, contexts, count) : 0;
      const score = learned - COST_SCALE * costInContext(lexicon, candidate, before, after);
      if (score <= highest) continue;
      highest = score;
      best = candidate;
    }
    return best;
  }

  return (pieces) => {
    const chosen: Analysis[] = [];
    let before: Analysis | undefined;
    for (let at = 0; at < pieces.length; at++) {
      before = pieces[at].candidates.length === 1 ? pieces[at].candidates[0] : choose(pieces, at, before);
      chosen.push(before);
    }
    return chosen;
  };
}
