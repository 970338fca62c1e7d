import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { BATCH_CHARACTERS } from "../batch/batches.js";
import { suitsThreads } from "../batch/engines.js";
import { excerpt, KugiriError } from "../document/errors.js";
import type { Manifest } from "../model/manifest.js";
import { BACKEND_DOWN, type Job, type ThreadSetup } from "./jobs.js";
import type { Chunks } from "./reply.js";
import { responseEnd } from "./response-end.js";
import type { Sources } from "./site.js";
import { Threads } from "./threads.js";

/** Requests larger than a batch are refused while the server holds this many characters, to bound memory. */
export const MAX_CHARACTERS = 4_000_000;

export interface Health {
  status: "ok" | "failing";
  requests: number;
  characters: number;
  threads: number;
  /** The models whose back end failed when it was last used. */
  failing?: string[];
}

/** The models that a server offers, on its threads. Clients reach a model only by its name here. */
export class Service {
  readonly names: string[];
  private readonly threads: Threads;
  /** What has been admitted and is not yet answered. */
  private readonly load = { requests: 0, characters: 0 };
  private readonly failing = new Set<string>();
  private readonly checking = new Set<string>();

  constructor(
    readonly sources: Sources,
    private readonly options: ThreadSetup["options"],
    private readonly most: { requests: number; threads: number },
  ) {
    this.names = [...sources.keys()];
    const folders = new Map(Array.from(sources, ([name, { folder }]) => [name, folder]));
    this.threads = new Threads({ folders, options }, most.threads);
  }

  manifest(name: string): Manifest {
    const source = this.sources.get(name);
    if (source) return source.manifest;
    const choices = this.names.join(", ");
    throw new KugiriError("unknown-model", `There is no model ${excerpt(name)}. Choose from: ${choices}.`);
  }

  /** Opens a model and tries it. Its fault is for whoever runs the server. */
  async check(model: string): Promise<void> {
    await this.run({ model, characters: 1 });
  }

  /** The body of the reply, or the error `queue-full` at once. A request keeps its place until its reply is sent. */
  async answer(context: Context, job: Job): Promise<Chunks> {
    const { load } = this;
    const crowded = job.characters > BATCH_CHARACTERS && load.characters + job.characters > MAX_CHARACTERS;
    if (crowded || load.requests >= this.most.requests) {
      throw new KugiriError("queue-full", "The server's queue is full. Try again shortly.");
    }
    const { characters, model } = job;
    load.requests++;
    load.characters += characters;
    const reply = this.run(job, context.req.raw.signal);
    void Promise.allSettled([reply, responseEnd((context.env as HttpBindings).outgoing)]).then(() => {
      load.requests--;
      load.characters -= characters;
    });
    return reply.catch((error) => {
      if (error.code !== BACKEND_DOWN) throw error;
      console.error(`${model}: ${error.message}`);
      throw new KugiriError(BACKEND_DOWN, `The model ${model} failed. The server's log has the cause. Try again.`);
    });
  }

  /** Never waits. It also tries each failing model again, since a load balancer sends such a server no requests. */
  health(): Health {
    for (const model of this.failing) void this.checkAgain(model);
    const counts = { ...this.load, threads: this.threads.count };
    return this.failing.size > 0
      ? { status: "failing", ...counts, failing: [...this.failing] }
      : { status: "ok", ...counts };
  }

  close(): Promise<void> {
    return this.threads.close();
  }

  private async checkAgain(model: string): Promise<void> {
    if (this.checking.has(model)) return;
    this.checking.add(model);
    await this.check(model).then(
      () => this.failing.delete(model),
      () => {},
    );
    this.checking.delete(model);
  }

  private async run(job: Job, signal?: AbortSignal): Promise<Chunks> {
    try {
      const reply = await this.threads.run(job, suitsThreads(this.manifest(job.model), this.options), signal);
      // A blank text never reaches the back end, so a reply alone does not show that it is up again.
      if (this.failing.has(job.model)) void this.checkAgain(job.model);
      return reply;
    } catch (error) {
      if ((error as KugiriError).code === BACKEND_DOWN) this.failing.add(job.model);
      throw error;
    }
  }
}
