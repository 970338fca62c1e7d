import { probability } from "../decode/softmax.js";
import { integers } from "../memory/slab.js";

/** Bytes are states in 8 bits, which only another graph can read. */
type Values = Float32Array | Int32Array | Uint8Array;

export interface Tensor<Data extends Values = Values> {
  data: Data;
  dims: readonly number[];
}

export type Scores = Tensor<Float32Array>;
export type Inputs = Record<string, Tensor>;
export type Outputs = Record<string, Scores>;

/** Tensors in, scores out. ONNX Runtime implements it, and so does the back end. */
export interface Network {
  /** The outputs for each item of the batch. They are the same in any batch, and a larger one runs faster. */
  run(graph: string, batch: readonly Inputs[], signal?: AbortSignal): Promise<Outputs[]>;
  close(): Promise<void>;
}

/** A vector of ids, or, given `columns`, a matrix of them. */
export function idTensor(values: ArrayLike<number>, columns?: number): Tensor<Int32Array> {
  const data = values instanceof Int32Array ? values : integers(values.length);
  if (data !== values) for (let index = 0; index < values.length; index++) data[index] = values[index];
  return { data, dims: columns ? [data.length / columns, columns] : [data.length] };
}

/** Runs the items that have inputs. The others get no outputs. */
export async function runSome(
  network: Pick<Network, "run">,
  graph: string,
  batch: readonly (Inputs | undefined)[],
  signal?: AbortSignal,
): Promise<Outputs[]> {
  const given = batch.filter((inputs) => inputs !== undefined);
  const outputs = given.length ? await network.run(graph, given, signal) : [];
  let next = 0;
  return batch.map((inputs) => (inputs ? outputs[next++] : {}));
}

export function row({ data, dims }: Scores, index: number): Float32Array {
  return data.subarray(index * dims[1], (index + 1) * dims[1]);
}

/** The place of the highest score, in all of `scores` or counted from `start`. */
export function argmax(scores: Float32Array, start = 0, end = scores.length): number {
  let best = start;
  for (let index = start + 1, top = scores[start]; index < end; index++) {
    if (scores[index] <= top) continue;
    top = scores[index];
    best = index;
  }
  return best - start;
}

/** `argmax` of one row. It is called for every word, where making a view of the row would cost more. */
export function bestLabel({ data, dims }: Scores, index: number): number {
  return argmax(data, index * dims[1], (index + 1) * dims[1]);
}

export function labelChance({ data, dims }: Scores, index: number, label: number): number {
  return probability(data, label, index * dims[1], (index + 1) * dims[1]);
}

/** Stands in for the network of a method that has none. */
export const NO_NETWORK: Network = {
  run: (graph) => Promise.reject(new Error(`This component has no network, so it cannot run the graph ${graph}.`)),
  close: async () => {},
};
