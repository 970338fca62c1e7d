/** Role labels, and the way from the network's scores back to spans. */
import { type PathFinder, pathFinder } from "../../decode/crf.js";
import { probability } from "../../decode/softmax.js";
import type { WordRange } from "../../document/word-ranges.js";
import type { Backbone } from "../../encoders/backbone.js";
import { argmax, idTensor, type Network } from "../../runtime/network.js";
import type { Encoded, Question } from "./encoding.js";
import { type KnownFrames, spellingOf } from "./known-frames.js";

/** Label 0 is outside every argument. For role r, label 2r + 1 begins one and 2r + 2 continues it. */
const OUTSIDE = 0;
const continues = (label: number): boolean => label !== OUTSIDE && label % 2 === 0;

export interface RoleRange extends WordRange {
  /** Its place among the model's roles. */
  role: number;
}

export interface Answer {
  frame: number;
  args: RoleRange[];
  /** The probability of the frame or of the whole label sequence, whichever is lower. */
  confidence: number;
}

export function labelsOf(args: RoleRange[], length: number): Int32Array {
  const labels = new Int32Array(length);
  for (const { role, first, last } of args) labels.fill(2 * role + 2, first, last + 1)[first] = 2 * role + 1;
  return labels;
}

/** What is known of a question whose phrases are already cut. */
export interface Chunks {
  /** Arguments begin at these words only, and never run on into one. */
  starts: ReadonlySet<number>;
  /** The roles that a predicate has at most one of. */
  once: ReadonlySet<number>;
}

/** Decodes label sequences in which an argument continues only after its own beginning. */
export function argumentPaths(transitions: Float32Array): PathFinder {
  const states = Math.sqrt(transitions.length);
  const allowed = (from: number, to: number): boolean => !continues(to) || from === to || from === to - 1;
  return pathFinder(
    states - 1,
    transitions.map((score, cell) => (allowed(Math.floor(cell / states), cell % states) ? score : -Infinity)),
  );
}

/** The best arguments that leave the predicate alone. The `emissions` are changed. */
export function bestArguments(
  { emissions, bestPath }: { emissions: Float32Array; bestPath: PathFinder },
  { forms, predicate }: Question,
  chunks?: Chunks,
): { args: RoleRange[]; probability: number } {
  const labels = emissions.length / forms.length;
  for (let word = 0; word < forms.length; word++) {
    if (word >= predicate.first && word <= predicate.last) {
      emissions.fill(-Infinity, word * labels + 1, (word + 1) * labels);
    } else if (chunks) {
      for (let label = chunks.starts.has(word) ? 2 : 1; label < labels; label += 2) {
        emissions[word * labels + label] = -Infinity;
      }
    }
  }
  const best = bestPath(emissions);
  let args = rangesOf(best.path);
  let { probability } = best;
  // Of the phrases that claim one role, the surest keeps it and the others choose again.
  while (chunks) {
    const role = claimedTwice(args, chunks);
    if (role === undefined) break;
    const label = 2 * role + 1;
    const margin = ({ first }: RoleRange): number =>
      marginOf(emissions.subarray(first * labels, (first + 1) * labels), label);
    const surest = args.filter((arg) => arg.role === role).reduce((a, b) => (margin(b) > margin(a) ? b : a));
    for (const word of chunks.starts) if (word !== surest.first) emissions[word * labels + label] = -Infinity;
    const next = bestPath(emissions);
    args = rangesOf(next.path);
    probability = Math.min(probability, next.probability);
  }
  return { args, probability };
}

/** The first role that two arguments claim, of those that only one may have. */
function claimedTwice(args: RoleRange[], { once }: Chunks): number | undefined {
  for (let index = 1; index < args.length; index++) {
    const { role } = args[index];
    if (once.has(role) && args.findIndex((arg) => arg.role === role) < index) return role;
  }
  return undefined;
}

/** How far the score of `label` is above that of any other. */
function marginOf(scores: Float32Array, label: number): number {
  let rival = -Infinity;
  for (let other = 0; other < scores.length; other++) if (other !== label) rival = Math.max(rival, scores[other]);
  return scores[label] - rival;
}

function rangesOf(path: Int32Array): RoleRange[] {
  const args: RoleRange[] = [];
  for (let word = 0; word < path.length; word++) {
    const label = path[word];
    if (continues(label)) args[args.length - 1].last = word;
    else if (label !== OUTSIDE) args.push({ role: (label - 1) / 2, first: word, last: word });
  }
  return args;
}

export type Labeller = (batch: { question: Question; chunks?: Chunks }[], signal?: AbortSignal) => Promise<Answer[]>;

export function labeller(
  encode: (question: Question) => Promise<Encoded>,
  backbone: Backbone,
  network: Network,
  knownFrames?: KnownFrames,
): Labeller {
  const framesOf = new Map(knownFrames);
  let bestPath: PathFinder | undefined;
  return async (batch, signal) => {
    const encoded = await Promise.all(batch.map(({ question }) => encode(question)));
    const inputs = (await backbone.encode(network, encoded, { signal })).map(({ unitStates }, index) => {
      const ids = Object.entries(encoded[index].fields).map(([name, values]) => [name, idTensor(values)]);
      return { unitStates, ...Object.fromEntries(ids) };
    });
    return (await network.run("roles", inputs, signal)).map(({ frames, emissions, transitions }, index) => {
      const { question, chunks } = batch[index];
      bestPath ??= argumentPaths(transitions.data);
      const best = bestArguments({ emissions: emissions.data, bestPath }, question, chunks);
      const known = framesOf.get(spellingOf(question));
      const scores = known ? Float32Array.from(known, (frame) => frames.data[frame]) : frames.data;
      const chosen = argmax(scores);
      const confidence = Math.min(best.probability, probability(scores, chosen));
      return { frame: known?.[chosen] ?? chosen, args: best.args, confidence };
    });
  };
}
