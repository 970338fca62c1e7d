/** Learns the weights of `choice.ts` by logistic regression (AdaGrad), from corpora of readings or of normal forms. */

import type { Span, Word } from "../../../document/document.js";
import { seededRandom } from "../../../encoders/hash.js";
import { type ReadSpan, stretches } from "../../../eval/gold-readings.js";
import { packSections } from "../../../lexicon/sections.js";
import { clamp } from "../lexicon/pack.js";
import type { Analysis } from "./analysis.js";
import {
  COST_SCALE,
  chooser,
  costInContext,
  featureSlots,
  MAX_CONTEXTS,
  WEIGHT_BITS,
  WEIGHT_SCALE,
  writeContexts,
} from "./choice.js";
import type { ChoiceModel } from "./choice-model.js";
import { entryFinder, piecesOf } from "./entries.js";
import type { Piece, Sources } from "./pieces.js";

export interface GoldSpan extends ReadSpan {
  norm?: string;
}

/** A text, what a corpus says of its spans, and the words that the tagger finds in it. */
export interface LabelledText {
  text: string;
  gold: GoldSpan[];
  words: Word[];
}

interface Option {
  id: number;
  prior: number;
  slots: number[];
  right: boolean;
}

const EPOCHS = 8;
const LEARNING_RATE = 0.3;
/** Damps the first steps of a rare feature. */
const INITIAL_SQUARES = 0.5;
/** A stretch with more ways to be read is left out. */
const MAX_COMBINATIONS = 500;

/** The candidates of each piece that are part of some accepted reading of them all. */
function candidatesThatRead(pieces: Piece[], accepts: (reading: string) => boolean): Analysis[][] {
  const choices = pieces.map(({ candidates, key, number }) => [
    ...new Set(candidates.map(({ reading }) => reading ?? number ?? key)),
  ]);
  if (choices.reduce((product, { length }) => product * length, 1) > MAX_COMBINATIONS) return [];
  const combinations = choices.reduce<string[][]>(
    (starts, readings) => starts.flatMap((start) => readings.map((reading) => [...start, reading])),
    [[]],
  );
  const accepted = combinations.filter((readings) => accepts(readings.join("")));
  return pieces.map(({ candidates }, index) =>
    candidates.filter(({ reading }) => accepted.some((readings) => readings[index] === reading)),
  );
}

/** For each piece, the candidates that agree with the corpus, or none if it is silent. */
function rightCandidates({ text, gold }: LabelledText, pieces: Piece[], spans: Span[]): Analysis[][] {
  const right = pieces.map((): Analysis[] => []);
  for (const { first, end, accepts } of stretches(
    text,
    gold.filter(({ reading }) => reading),
    spans,
  )) {
    const covered = pieces.slice(first, end);
    if (!covered.some(({ ambiguous }) => ambiguous)) continue;
    for (const [index, candidates] of candidatesThatRead(covered, accepts).entries()) right[first + index] = candidates;
  }
  for (const { start, end, norm } of gold) {
    const at = norm ? spans.findIndex((span) => span.start === start && span.end === end) : -1;
    if (at >= 0) right[at] = pieces[at].candidates.filter((candidate) => candidate.norm === norm);
  }
  return right;
}

function examplesOf(texts: LabelledText[], sources: Omit<Sources, "choices">): Option[][] {
  const { lexicon } = sources;
  const choices = { weights: new Int8Array(2 ** WEIGHT_BITS), trained: new Uint32Array() };
  const entriesOf = entryFinder({ ...sources, choices });
  const chooseByCost = chooser(lexicon, choices);
  const contexts = new Int32Array(MAX_CONTEXTS);
  return texts.flatMap((labelled) => {
    const pieces: Piece[] = [];
    const spans: Span[] = [];
    const entries = entriesOf(labelled.words);
    for (const [place, word] of labelled.words.entries()) {
      let start = word.start;
      const own = piecesOf(entries[place]);
      for (const [index, piece] of own.entries()) {
        const isLast = index === own.length - 1;
        const end = isLast ? word.end : Math.min(word.end, start + piece.key.length);
        pieces.push(piece);
        spans.push({ start, end });
        start = end;
      }
    }
    const chosen: Analysis[] = [];
    for (const at of pieces.keys()) chosen.push(chooseByCost(pieces, at, chosen[at - 1]));
    return rightCandidates(labelled, pieces, spans).flatMap((right, at) => {
      const { candidates } = pieces[at];
      if (right.length === 0 || right.length === candidates.length) return [];
      const present = contexts.subarray(0, writeContexts(pieces, at, contexts));
      const options = candidates.map((candidate) => ({
        id: candidate.id,
        prior: -COST_SCALE * costInContext(lexicon, candidate, chosen[at - 1], pieces[at + 1]),
        slots: featureSlots(candidate, present),
        right: right.includes(candidate),
      }));
      return [options];
    });
  });
}

/** One step up the log of the probability that the right options have together. */
function step(options: Option[], weights: Float64Array, squares: Float64Array): void {
  const scores = options.map(({ prior, slots }) => slots.reduce((sum, slot) => sum + weights[slot], prior));
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, each) => sum + each, 0);
  const rightTotal = odds.reduce((sum, each, index) => (options[index].right ? sum + each : sum), 0);
  for (const [index, { slots, right }] of options.entries()) {
    const gradient = (right ? odds[index] / rightTotal : 0) - odds[index] / total;
    for (const slot of slots) {
      squares[slot] += gradient * gradient;
      weights[slot] += (LEARNING_RATE * gradient) / Math.sqrt(squares[slot]);
    }
  }
}

/** The file that `openChoices` reads. The same inputs give the same bytes. */
export function learnChoices(texts: LabelledText[], sources: Omit<Sources, "choices">): Uint8Array {
  const examples = examplesOf(texts, sources);
  const weights = new Float64Array(2 ** WEIGHT_BITS);
  const squares = new Float64Array(weights.length).fill(INITIAL_SQUARES);
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const order = examples.map((options) => ({ options, place: random() })).sort((a, b) => a.place - b.place);
    for (const { options } of order) step(options, weights, squares);
  }
  const idsOf = (options: Option[]): Uint32Array => Uint32Array.from(new Set(options.map(({ id }) => id))).sort();
  const likeliestRight = (options: Option[]): Option =>
    options.filter(({ right }) => right).reduce((best, option) => (option.prior > best.prior ? option : best));
  const model: Required<ChoiceModel> = {
    weights: new Int8Array(weights.map((weight) => clamp(Math.round(weight * WEIGHT_SCALE), -127, 127))),
    trained: idsOf(examples.flat()),
    attested: idsOf(examples.map(likeliestRight)),
  };
  return packSections({}, { ...model });
}
