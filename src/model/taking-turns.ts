import type { Network } from "../tasks/network.js";

const TURN_MS = 30;

/** A timer would do, but a tab in the background gets one a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/**
 * ONNX Runtime's WebAssembly build never returns to the event loop by itself, so a long text would hold up clicks,
 * requests and abort signals. This network pauses for them between graph calls. It also makes one call at a time,
 * because calls that overlap corrupt that build's state.
 */
export function takingTurns(network: Network): Network {
  let began = performance.now();
  let last: Promise<unknown> = Promise.resolve();
  return {
    run(graph, inputs) {
      const outputs = last.then(async () => {
        if (performance.now() - began > TURN_MS) {
          await nextTask();
          began = performance.now();
        }
        return network.run(graph, inputs);
      });
      last = outputs.catch(() => {});
      return outputs;
    },
    close: () => network.close(),
  };
}
