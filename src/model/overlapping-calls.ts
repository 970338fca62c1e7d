/** Short calls to a parser that overlap are run as one batch. A call that comes alone waits for nothing. */
import { bundles } from "../segment/bundles.js";
import type { Draft } from "./drafts.js";

/** A longer call fills the graphs well enough by itself, and must not hold up the short ones. */
const LONGEST_SHARED = 1000;

type Run = (drafts: readonly Draft[], signal?: AbortSignal) => Promise<void>;

interface Call {
  drafts: Draft[];
  characters: number;
  /** Makes the drafts again, since a batch that fails leaves them half filled. */
  redraft(): Draft[];
  signal?: AbortSignal;
  resolve(drafts: Draft[]): void;
  reject(error: unknown): void;
}

export class OverlappingCalls {
  private readonly waiting: Call[] = [];
  private running = false;

  constructor(private readonly run: Run) {}

  /** The drafts that `draft` makes, filled in. */
  async fill(draft: () => Draft[], signal?: AbortSignal): Promise<Draft[]> {
    const drafts = draft();
    const characters = drafts.reduce((sum, { document }) => sum + document.text.length, 0);
    if (characters > LONGEST_SHARED) return this.run(drafts, signal).then(() => drafts);
    return new Promise((resolve, reject) => {
      this.waiting.push({ drafts, characters, redraft: draft, signal, resolve, reject });
      if (!this.running) queueMicrotask(() => this.runWaiting());
      this.running = true;
    });
  }

  private async runWaiting(): Promise<void> {
    while (this.waiting.length) {
      for (const calls of bundles(this.waiting.splice(0), ({ characters }) => characters)) await this.runAsOne(calls);
    }
    this.running = false;
  }

  /** A fault in one call fails no other. */
  private async runAsOne(calls: Call[]): Promise<void> {
    const alone = calls.length === 1 ? calls[0] : undefined;
    try {
      await this.run(alone?.drafts ?? calls.flatMap(({ drafts }) => drafts), alone?.signal);
    } catch (error) {
      if (alone) return alone.reject(error);
      for (const call of calls) await this.runAgain(call);
      return;
    }
    for (const { drafts, signal, resolve, reject } of calls) {
      if (signal?.aborted) reject(signal.reason);
      else resolve(drafts);
    }
  }

  private async runAgain(call: Call): Promise<void> {
    try {
      await this.runAsOne([{ ...call, drafts: call.redraft() }]);
    } catch (error) {
      call.reject(error);
    }
  }
}
