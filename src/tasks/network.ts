export interface Tensor<Data extends Float32Array | Int32Array = Float32Array | Int32Array> {
  data: Data;
  dims: readonly number[];
}

export type Scores = Tensor<Float32Array>;
export type Outputs = Record<string, Scores>;

/** Tensors in, scores out. ONNX Runtime implements it, and so does the back end. */
export interface Network {
  run(graph: string, inputs: Record<string, Tensor>): Promise<Outputs>;
  close(): Promise<void>;
}

/** A vector of ids, or, given `columns`, a matrix of them. */
export function idTensor(values: ArrayLike<number>, columns?: number): Tensor<Int32Array> {
  const data = values instanceof Int32Array ? values : Int32Array.from(values);
  return { data, dims: columns ? [data.length / columns, columns] : [data.length] };
}

export function row({ data, dims }: Scores, index: number): Float32Array {
  return data.subarray(index * dims[1], (index + 1) * dims[1]);
}

export function argmax(scores: Float32Array): number {
  let best = 0;
  for (let index = 1; index < scores.length; index++) if (scores[index] > scores[best]) best = index;
  return best;
}

/** The softmax of `scores` at `index`. */
export function probability(scores: Float32Array, index: number): number {
  let total = 0;
  for (let other = 0; other < scores.length; other++) {
    const gap = scores[other] - scores[index];
    if (gap > -12) total += Math.exp(gap);
  }
  return 1 / Math.max(1, total);
}
