/** Role labels, and the way from the network's scores back to spans. */
import { bestPath } from "../../decode/crf.js";
import type { WordRange } from "../../document/word-ranges.js";
import type { Backbone } from "../backbone.js";
import { argmax, idTensor, type Network, probability } from "../network.js";
import type { Encoded, Question } from "./encoding.js";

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

/**
 * The best arguments that leave the predicate alone. With `starts`, they begin at those words only, and never run on
 * into one. The scores are changed.
 */
export function bestArguments(
  { emissions, transitions }: { emissions: Float32Array; transitions: Float32Array },
  { forms, predicate }: Question,
  starts?: ReadonlySet<number>,
): { args: RoleRange[]; probability: number } {
  const labels = emissions.length / forms.length;
  for (let to = 2; to < labels; to += 2) {
    for (let from = 0; from <= labels; from++) {
      if (from !== to && from !== to - 1) transitions[from * (labels + 1) + to] = -Infinity;
    }
  }
  for (let word = 0; word < forms.length; word++) {
    const inPredicate = word >= predicate.first && word <= predicate.last;
    for (let label = 1; label < labels; label++) {
      if (inPredicate || starts?.has(word) === continues(label)) emissions[word * labels + label] = -Infinity;
    }
  }
  const { path, probability } = bestPath({ labels, emissions, transitions });
  const args: RoleRange[] = [];
  for (const [word, label] of path.entries()) {
    if (continues(label)) args[args.length - 1].last = word;
    else if (label !== OUTSIDE) args.push({ role: (label - 1) / 2, first: word, last: word });
  }
  return { args, probability };
}

export type Labeller = (question: Question, starts?: ReadonlySet<number>) => Promise<Answer>;

export function labeller(
  encode: (question: Question) => Promise<Encoded>,
  backbone: Backbone,
  network: Network,
): Labeller {
  return async (question, starts) => {
    const { text, units, fields } = await encode(question);
    const { unitStates } = await backbone.encode(network, text, units);
    const { frames, emissions, transitions } = await network.run("roles", {
      unitStates,
      ...{ first: idTensor(fields.first), last: idTensor(fields.last), places: idTensor(fields.places) },
      ...{ cues: idTensor(fields.cues), vectors: idTensor(fields.vectors) },
    });
    const best = bestArguments({ emissions: emissions.data, transitions: transitions.data }, question, starts);
    const frame = argmax(frames.data);
    return { frame, args: best.args, confidence: Math.min(best.probability, probability(frames.data, frame)) };
  };
}
