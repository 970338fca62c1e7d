/** Shares one thread among requests, and batches their short inputs together. */
import type { Document } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import type { ParseOptions, Parser } from "../model/parser.js";

type Input = string | Document;
export type Engine = Pick<Parser, "parseAll">;

/** A request takes a turn with this many characters, and then goes to the back of the line. */
const TURN = 500;
/** The most characters in a batch. A client that leaves costs no more work than this. */
const BATCH = 4000;
/** Longer requests are refused while this many characters are being parsed, to bound memory. */
export const MOST_CHARACTERS = 4_000_000;

interface Turn {
  engine: Engine;
  inputs: Input[];
  characters: number;
  options: ParseOptions;
  /** Turns of one engine and kind can share a batch. */
  kind: string;
  resolve: (documents: Document[]) => void;
  reject: (error: unknown) => void;
}

function lengthOf(inputs: Input[]): number {
  return inputs.reduce((total, input) => total + 1 + (typeof input === "string" ? input : input.text).length, 0);
}

export class Queue {
  /** What has been admitted and is not yet parsed. */
  readonly load = { requests: 0, characters: 0 };
  private waiting: Turn[] = [];
  private draining = false;

  constructor(private readonly mostRequests: number) {}

  /** As `engine.parseAll`, or the error `queue-full` at once. */
  async parse(engine: Engine, inputs: Input[], options: ParseOptions): Promise<Document[]> {
    const characters = lengthOf(inputs);
    const crowded = characters > BATCH && this.load.characters + characters > MOST_CHARACTERS;
    if (crowded || this.load.requests >= this.mostRequests) {
      throw new KugiriError("queue-full", "The server's queue is full. Try again shortly.");
    }
    this.load.requests++;
    this.load.characters += characters;
    try {
      const documents: Document[] = [];
      for (const turn of turnsOf(inputs)) documents.push(...(await this.takeTurn(engine, turn, options)));
      return documents;
    } finally {
      this.load.requests--;
      this.load.characters -= characters;
    }
  }

  private takeTurn(engine: Engine, inputs: Input[], options: ParseOptions): Promise<Document[]> {
    options.signal?.throwIfAborted();
    const characters = lengthOf(inputs);
    // One long text cannot be cut here. It runs beside the batches, and the two alternate at every graph call.
    if (characters > TURN) return engine.parseAll(inputs, options);
    const kind = JSON.stringify({ ...options, signal: undefined });
    return new Promise((resolve, reject) => {
      this.waiting.push({ engine, inputs, characters, options, kind, resolve, reject });
      if (!this.draining) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.draining = true;
    do {
      // Requests that have just arrived, and those whose turn has just ended, get in line first.
      await new Promise(setImmediate);
      const batch = this.nextBatch();
      if (batch.length > 0) await run(batch);
    } while (this.waiting.length > 0);
    this.draining = false;
  }

  private nextBatch(): Turn[] {
    const [batch, rest]: Turn[][] = [[], []];
    let characters = 0;
    for (const turn of this.waiting) {
      const { engine, kind } = batch[0] ?? turn;
      if (turn.options.signal?.aborted) turn.reject(turn.options.signal.reason);
      else if (turn.engine !== engine || turn.kind !== kind || characters + turn.characters > BATCH) rest.push(turn);
      else {
        batch.push(turn);
        characters += turn.characters;
      }
    }
    this.waiting = rest;
    return batch;
  }
}

function* turnsOf(inputs: Input[]): Generator<Input[]> {
  let [turn, characters]: [Input[], number] = [[], 0];
  for (const input of inputs) {
    if (turn.length > 0 && characters + lengthOf([input]) > TURN) {
      yield turn;
      [turn, characters] = [[], 0];
    }
    turn.push(input);
    characters += lengthOf([input]);
  }
  if (turn.length > 0) yield turn;
}

/** If a batch fails, each turn runs alone, so that a fault reaches only the request that caused it. */
async function run(batch: Turn[]): Promise<void> {
  const [{ engine, options, reject }] = batch;
  try {
    const inputs = batch.flatMap((turn) => turn.inputs);
    const documents = await engine.parseAll(inputs, batch.length > 1 ? { ...options, signal: undefined } : options);
    for (const turn of batch) turn.resolve(documents.splice(0, turn.inputs.length));
  } catch (error) {
    if (batch.length === 1) reject(error);
    else for (const turn of batch) await run([turn]);
  }
}
