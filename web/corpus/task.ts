/** What a long job in the worker is given. */
import { nextTask } from "../../src/runtime/taking-turns.js";

export interface Progress {
  status: string;
  /** From 0 to 1, if the whole is known. */
  share?: number;
}

export interface Task {
  signal: AbortSignal;
  report(progress: Progress): void;
}

const TURN_MS = 50;

/** A function to await in a long loop. Now and then it reports, lets other requests in, and stops if told to. */
export function pacer({ signal, report }: Task, status: string): (share: number) => Promise<void> {
  let began = performance.now();
  return async (share) => {
    if (performance.now() - began < TURN_MS) return;
    report({ status, share });
    await nextTask();
    signal.throwIfAborted();
    began = performance.now();
  };
}
