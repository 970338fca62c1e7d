import type * as Ort from "onnxruntime-web";
import type { Network, Outputs } from "../tasks/network.js";

/** `onnxruntime-node` or `onnxruntime-web`. */
export type Runtime = Pick<typeof Ort, "InferenceSession" | "Tensor">;

/** `open` makes the session of a graph when it is first run. */
export function onnxNetwork(runtime: Runtime, open: (graph: string) => Promise<Ort.InferenceSession>): Network {
  const sessions = new Map<string, Promise<Ort.InferenceSession>>();
  return {
    async run(graph, inputs) {
      if (!sessions.has(graph)) sessions.set(graph, open(graph));
      const session = await (sessions.get(graph) as Promise<Ort.InferenceSession>);
      const feeds: Record<string, Ort.Tensor> = {};
      for (const name of session.inputNames) feeds[name] = new runtime.Tensor(inputs[name].data, inputs[name].dims);
      const outputs: Outputs = {};
      const results = await session.run(feeds);
      for (const name of session.outputNames)
        outputs[name] = { data: results[name].data as Float32Array, dims: results[name].dims };
      return outputs;
    },
    async close() {
      const opened = await Promise.allSettled(sessions.values());
      sessions.clear();
      for (const session of opened) if (session.status === "fulfilled") await session.value.release();
    },
  };
}
