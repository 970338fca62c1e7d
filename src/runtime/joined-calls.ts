/** Lets the sentences that wait for one graph share calls to it. The graph's scores for each stay the same. */
import type { Outputs, Scores, Tensor } from "./network.js";
import { nextTask } from "./taking-turns.js";

export type Inputs = Record<string, Tensor>;
export type Run = (inputs: Inputs) => Promise<Outputs>;

export interface Port {
  name: string;
  /**
   * A graph that takes joined calls names its first axis `calls`. An output without it is the same for all. The next
   * one or two are named after the input whose length they follow, as `first` or `first+1`. An input whose second
   * axis is named as `=ids` is never padded, so only calls in which it is equally long are joined.
   */
  shape: readonly (number | string)[];
  type: string;
}

export const CALLS = "calls";
/** Enough rows that the cost of a call is small beside their work. Larger groups run no faster. */
const MOST_ROWS = 640;

interface Call {
  inputs: Inputs;
  length: number;
  /** The lengths of the inputs that are never padded. */
  kind: string;
  resolve: (outputs: Outputs) => void;
  reject: (error: unknown) => void;
}

export function joinCalls(run: Run, inputs: readonly Port[], outputs: readonly Port[]): Run {
  const names = inputs.map(({ name }) => name);
  const { name: measure } = inputs.find(({ type }) => type === "int32") ?? inputs[0];
  const unpadded = inputs.filter(({ shape }) => String(shape[1]).startsWith("="));
  const waiting: Call[] = [];

  async function flush(): Promise<void> {
    await nextTask();
    const calls = waiting
      .splice(0)
      .sort((a, b) => b.length - a.length || Number(a.kind > b.kind) - Number(a.kind < b.kind));
    const results: Outputs[] = calls.map(() => ({}));
    try {
      for (let start = 0, end = 0; start < calls.length; start = end) {
        end = groupEnd(calls, start, names);
        const group = calls.slice(start, end).map((call) => call.inputs);
        const joined = Object.fromEntries(names.map((name) => [name, stack(group.map((each) => each[name]))]));
        const scores = await run(joined);
        for (const port of outputs) {
          const partOf = splitter(scores[port.name], port, joined);
          for (let index = 0; index < group.length; index++)
            results[start + index][port.name] = partOf(group[index], index);
        }
      }
      // All at once, so that they also reach the next graph together.
      for (let index = 0; index < calls.length; index++) calls[index].resolve(results[index]);
    } catch (error) {
      for (const { reject } of calls) reject(error);
    }
  }

  return (inputs) =>
    new Promise((resolve, reject) => {
      const kind = unpadded.length ? unpadded.map(({ name }) => inputs[name].dims[0]).join() : "";
      if (waiting.push({ inputs, length: inputs[measure].dims[0], kind, resolve, reject }) === 1) void flush();
    });
}

/** Takes calls, the longest first, while little of the group would be padding. */
function groupEnd(calls: Call[], start: number, names: string[]): number {
  const { length, kind, inputs } = calls[start];
  const longest = names.map((name) => inputs[name].data.length);
  const total = [...longest];
  let end = start + 1;
  let padding = 0;
  for (; calls[end]?.kind === kind && (end + 1 - start) * length <= MOST_ROWS; end++) {
    padding += length - calls[end].length;
    if (padding > MOST_ROWS / 12) break;
    for (let input = 0; input < names.length; input++) {
      const size = calls[end].inputs[names[input]].data.length;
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
  for (const each of tensors) if (each.data.length > longest.data.length) longest = each;
  const size = longest.data.length;
  const data =
    longest.data instanceof Int32Array
      ? new Int32Array(tensors.length * size).fill(-1)
      : new Uint8Array(tensors.length * size);
  for (let index = 0; index < tensors.length; index++) data.set(tensors[index].data, index * size);
  return { data, dims: [tensors.length, ...longest.dims] };
}

/** Cuts one call's part out of `scores`, without its padding. It moves values, so ask for each part once. */
function splitter(scores: Scores, { shape }: Port, joined: Inputs): (inputs: Inputs, index: number) => Scores {
  if (shape[0] !== CALLS) return () => scores;
  const { data } = scores;
  const [count, height, width] = scores.dims;
  const size = data.length / count;
  const rows = inputOfAxis(shape[1], joined);
  const columns = inputOfAxis(shape[2], joined);
  return (inputs, index) => {
    const start = index * size;
    if (!rows) return { data: data.subarray(start, start + size), dims: scores.dims.slice(1) };
    const ownHeight = height - joined[rows].dims[1] + inputs[rows].dims[0];
    const ownWidth = columns ? width - joined[columns].dims[1] + inputs[columns].dims[0] : width;
    for (let row = 1; ownWidth < width && row < ownHeight; row++) {
      data.copyWithin(start + row * ownWidth, start + row * width, start + row * width + ownWidth);
    }
    return { data: data.subarray(start, start + ownHeight * ownWidth), dims: [ownHeight, ownWidth] };
  };
}

/** The input whose length an axis of an output follows, if any. */
function inputOfAxis(axis: number | string | undefined, inputs: Inputs): string | undefined {
  const name = typeof axis === "string" ? axis.split("+")[0] : "";
  return name in inputs ? name : undefined;
}
