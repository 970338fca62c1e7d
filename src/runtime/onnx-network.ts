import type * as Ort from "onnxruntime-common";
import type { Network, Outputs } from "./network.js";
import { type Call, inGroups, type Port, type RunBatch } from "./padded-groups.js";
import { inTurn } from "./taking-turns.js";

/** `onnxruntime-node` or `onnxruntime-web`. */
export type Runtime = Pick<typeof Ort, "InferenceSession" | "Tensor">;

/** `open` makes the session of a graph when it is first run. */
export function onnxNetwork(
  runtime: Runtime,
  build: "native" | "wasm",
  open: (graph: string) => Promise<Ort.InferenceSession>,
): Network {
  const sessions = new Map<string, Promise<Ort.InferenceSession>>();
  const runs = new Map<string, RunBatch>();

  function runOf(session: Ort.InferenceSession): RunBatch {
    const call: Call = async (inputs) => {
      const feeds: Record<string, Ort.Tensor> = {};
      for (const name of session.inputNames) feeds[name] = new runtime.Tensor(inputs[name].data, inputs[name].dims);
      const results = await (build === "wasm" ? inTurn(() => session.run(feeds)) : session.run(feeds));
      const outputs: Outputs = {};
      for (const name of session.outputNames)
        outputs[name] = { data: results[name].data as Float32Array, dims: results[name].dims };
      return outputs;
    };
    return inGroups(call, session.inputMetadata as readonly Port[], session.outputMetadata as readonly Port[]);
  }

  async function opened(graph: string): Promise<RunBatch> {
    if (!sessions.has(graph)) sessions.set(graph, open(graph));
    const session = await (sessions.get(graph) as Promise<Ort.InferenceSession>);
    if (!runs.has(graph)) runs.set(graph, runOf(session));
    return runs.get(graph) as RunBatch;
  }

  return {
    run: (graph, batch, signal) => runs.get(graph)?.(batch, signal) ?? opened(graph).then((run) => run(batch, signal)),
    async close() {
      const settled = await Promise.allSettled(sessions.values());
      sessions.clear();
      runs.clear();
      for (const session of settled) if (session.status === "fulfilled") await session.value.release();
    },
  };
}
