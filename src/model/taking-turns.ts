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
 * requests and abort signals. This network pauses for them between graph calls.
 */
export function takingTurns(network: Network): Network {
  let began = performance.now();
  let pause: Promise<void> | undefined;
  return {
    async run(graph, inputs) {
      if (performance.now() - began > TURN_MS) {
        pause ??= nextTask().then(() => {
          [began, pause] = [performance.now(), undefined];
        });
        await pause;
      }
      return network.run(graph, inputs);
    },
    close: () => network.close(),
  };
}
