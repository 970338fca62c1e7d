/** Shares the batches of one input among threads, and keeps their output in order. */
import { Readable } from "node:stream";
import { fromFault } from "../document/fault.js";
import type { LoadOptions } from "../model/node/load.js";
import { nextTask } from "../runtime/taking-turns.js";
import { isLong } from "./batches.js";
import { type Conversion, type Converted, collect, type Entry, type Output, type Piece, textOf } from "./conversion.js";
import type { Engine } from "./engines.js";
import { Thread } from "./thread.js";
import type { WorkerJob, WorkerSetup } from "./worker-jobs.js";

type PoolThread = Thread<WorkerSetup | WorkerJob, Converted>;
/** Converts a batch, on the calling thread or on another. */
type Converter = (job: WorkerJob) => Promise<Converted>;

export class Pool<Model, Text extends Output = string> {
  private readonly others: PoolThread[] = [];
  private readonly idle: Converter[] = [];
  private readonly waiting: ((converter: Converter) => void)[] = [];
  private here?: Converter;
  private setup?: WorkerSetup;
  private opening?: Promise<Model>;

  /** The calling thread is one of the `threads`. The others start as the work grows. */
  constructor(
    private readonly engine: Engine<Model, Text>,
    private threads: number,
  ) {}

  /** Loads the model on every thread. Its code loads only now, so that other threads can be started first. */
  open(setup: WorkerSetup, note?: LoadOptions["note"]): Promise<Model> {
    this.setup = setup;
    this.opening = this.openHere(setup, note);
    for (const thread of this.others) void this.openOn(thread, setup);
    return this.opening;
  }

  /** Announces how much work there is in all, as far as is known, so that threads can start before it is their turn. */
  expect(characters: number): void {
    while (this.others.length + 1 < Math.min(this.threads, characters / this.engine.startCharacters)) {
      const thread: PoolThread = new Thread(new URL(this.engine.script, import.meta.url));
      this.others.push(thread);
      if (this.setup) void this.openOn(thread, this.setup);
    }
  }

  /** One output for `batches`, in order, as it is ready. All that precedes a fault comes out before it is thrown. */
  convert(batches: AsyncIterable<Entry[]>, conversion: Conversion): AsyncGenerator<Text | string> {
    return textOf<Text>(this.pieces(batches, conversion), conversion.format);
  }

  async close(): Promise<void> {
    this.waiting.length = 0;
    const model = await this.opening?.catch(() => undefined);
    await Promise.all([...this.others.map((thread) => thread.close()), model && this.engine.close(model)]);
  }

  private async openHere(setup: WorkerSetup, note: LoadOptions["note"]): Promise<Model> {
    const { engine } = this;
    const model = await engine.open(setup, note);
    if (!engine.suitsThreads(model, setup.options)) this.threads = 1;
    this.here = async ({ batch, conversion }) => {
      // The answers of the other threads come first, so that they get more work before this one is busy.
      if (engine.queueLength > 1 && this.others.length) await nextTask();
      return collect(engine.convert(model, batch, conversion));
    };
    this.release(this.here);
    return model;
  }

  private async openOn(thread: PoolThread, setup: WorkerSetup): Promise<void> {
    let converter: Converter = (job) => thread.run(job);
    await Promise.all([thread.run(setup), this.opening]).catch((error) => {
      converter = () => Promise.reject(error);
    });
    if (this.threads === 1) return;
    for (let place = 0; place < this.engine.queueLength; place++) this.release(converter);
  }

  private async *pieces(batches: AsyncIterable<Entry[]>, conversion: Conversion): AsyncGenerator<Piece<Text>> {
    const model = (await this.opening) as Model;
    const outputOf = (batch: Entry[]): Promise<Converted> | AsyncIterable<Piece<Text>> =>
      isLong(batch[0]) ? this.engine.convert(model, batch, conversion) : this.run({ batch, conversion });
    // A stream that fails drops what it holds, so an error in reading waits until all before it has been written.
    let unreadable: unknown;
    async function* untilError(): AsyncGenerator<Entry[]> {
      try {
        yield* batches;
      } catch (error) {
        unreadable = error;
      }
    }
    const source = Readable.from(untilError(), { highWaterMark: 1 });
    const outputs: AsyncIterable<Converted | AsyncIterable<Piece<Text>>> = source.map(outputOf, {
      concurrency: 4 * this.threads,
    });
    for await (const output of outputs) {
      if (Symbol.asyncIterator in output) yield* output;
      else {
        yield* output.pieces as Piece<Text>[];
        if (output.fault) throw fromFault(output.fault);
      }
    }
    if (unreadable) throw unreadable;
  }

  private async run(job: WorkerJob): Promise<Converted> {
    const converter = this.idle.pop() ?? (await new Promise<Converter>((resolve) => this.waiting.push(resolve)));
    return converter(job).finally(() => this.release(converter));
  }

  private release(converter: Converter): void {
    const next = this.waiting.shift();
    if (next) next(converter);
    // The calling thread reads only while it is free, so it takes a batch only when the queues of the others are full.
    else if (converter === this.here && this.engine.queueLength > 1) this.idle.unshift(converter);
    else this.idle.push(converter);
  }
}
