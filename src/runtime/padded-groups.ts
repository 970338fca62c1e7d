/** Runs a batch as a few calls to its graph, each a padded group of items of like length. */
import type { Inputs, Outputs, Scores, Tensor } from "./network.js";

/** One call to a graph. */
export type Call = (inputs: Inputs) => Promise<Outputs>;
export type RunBatch = (batch: readonly Inputs[], signal?: AbortSignal) => Promise<Outputs[]>;

export interface Port {
  name: string;
  /**
   * A graph that takes a group names its first axis `calls`. An output without it is the same for all. The next
   * one or two are named after the input whose length they follow, as `first` or `first+1`. An input whose second
   * axis is named as `=ids` is never padded, so only items in which it is equally long share a group.
   */
  shape: readonly (number | string)[];
  type: string;
}

const CALLS = "calls";
/** Enough rows that the cost of a call is small beside their work. Larger groups run no faster. */
const MAX_ROWS = 640;

interface Item {
  inputs: Inputs;
  /** Its place in the batch. */
  place: number;
  length: number;
  /** The lengths of the inputs that are never padded. */
  kind: string;
}

/** A graph that takes no groups gets a call for each item. */
export function inGroups(call: Call, inputs: readonly Port[], outputs: readonly Port[]): RunBatch {
  if (inputs[0].shape[0] !== CALLS) return (batch, signal) => oneByOne(call, batch, signal);
  const names = inputs.map(({ name }) => name);
  const { name: measure } = inputs.find(({ type }) => type === "int32") ?? inputs[0];
  const unpadded = inputs.filter(({ shape }) => String(shape[1]).startsWith("="));
  const splitters = outputs.map((port) => splitter(port, names));

  return async (batch, signal) => {
    const items = batch.map((inputs, place): Item => {
      const kind = unpadded.length ? unpadded.map(({ name }) => inputs[name].dims[0]).join() : "";
      return { inputs, place, length: inputs[measure].dims[0], kind };
    });
    items.sort((a, b) => b.length - a.length || Number(a.kind > b.kind) - Number(a.kind < b.kind));
    const results = batch.map((): Outputs => ({}));
    for (let start = 0, end = 0; start < items.length; start = end) {
      signal?.throwIfAborted();
      end = groupEnd(items, start, names);
      const group = items.slice(start, end);
      const stacked: Inputs = {};
      for (const name of names) stacked[name] = stack(group.map((item) => item.inputs[name]));
      const scores = await call(stacked);
      for (let output = 0; output < outputs.length; output++) {
        const { name } = outputs[output];
        for (let index = 0; index < group.length; index++) {
          results[group[index].place][name] = splitters[output](scores[name], stacked, group[index].inputs, index);
        }
      }
    }
    return results;
  };
}

export async function oneByOne(call: Call, batch: readonly Inputs[], signal?: AbortSignal): Promise<Outputs[]> {
  const results: Outputs[] = [];
  for (const inputs of batch) {
    signal?.throwIfAborted();
    results.push(await call(inputs));
  }
  return results;
}

/** Takes items, the longest first, while little of the group would be padding. */
function groupEnd(items: Item[], start: number, names: string[]): number {
  const { length, kind, inputs } = items[start];
  const longest = names.map((name) => inputs[name].data.length);
  const total = [...longest];
  let end = start + 1;
  let padding = 0;
  for (; end < items.length && items[end].kind === kind && (end + 1 - start) * length <= MAX_ROWS; end++) {
    padding += length - items[end].length;
    if (padding > MAX_ROWS / 12) break;
    for (let input = 0; input < names.length; input++) {
      const size = items[end].inputs[names[input]].data.length;
      longest[input] = Math.max(longest[input], size);
      total[input] += size;
      if ((end + 1 - start) * longest[input] > 4 * total[input]) return end;
    }
  }
  return end;
}

/** Pads integers with -1, and states with 0. */
function stack(tensors: Tensor[]): Tensor {
  let longest = tensors[0];
  if (tensors.length === 1) return { data: longest.data, dims: [1, ...longest.dims] };
  for (const each of tensors) if (each.data.length > longest.data.length) longest = each;
  const size = longest.data.length;
  const data =
    longest.data instanceof Int32Array
      ? new Int32Array(tensors.length * size).fill(-1)
      : new Uint8Array(tensors.length * size);
  for (let index = 0; index < tensors.length; index++) data.set(tensors[index].data, index * size);
  return { data, dims: [tensors.length, ...longest.dims] };
}

/** Cuts one item's part out of a group's `scores`, without its padding. It moves values, so ask for each part once. */
type Splitter = (scores: Scores, stacked: Inputs, inputs: Inputs, index: number) => Scores;

function splitter({ shape }: Port, names: string[]): Splitter {
  if (shape[0] !== CALLS) return (scores) => scores;
  const [rows, columns] = [1, 2].map((axis) => names.find((name) => name === String(shape[axis]).split("+")[0]));
  return ({ data, dims }, stacked, inputs, index) => {
    const size = data.length / dims[0];
    const start = index * size;
    if (!rows) return { data: data.subarray(start, start + size), dims: dims.slice(1) };
    const width = dims[2];
    const ownHeight = dims[1] - stacked[rows].dims[1] + inputs[rows].dims[0];
    const ownWidth = columns ? width - stacked[columns].dims[1] + inputs[columns].dims[0] : width;
    for (let row = 1; ownWidth < width && row < ownHeight; row++) {
      data.copyWithin(start + row * ownWidth, start + row * width, start + row * width + ownWidth);
    }
    return { data: data.subarray(start, start + ownHeight * ownWidth), dims: [ownHeight, ownWidth] };
  };
}
