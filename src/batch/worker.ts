/** One thread of a `Pool` that parses. Its first job loads the model, and the others are batches. */
import { load } from "../model/node/load.js";
import type { Parser } from "../model/parser.js";
import { type Converted, collect, convert } from "./conversion.js";
import { suitsThreads } from "./engines.js";
import { takeJobs } from "./thread.js";
import type { WorkerJob, WorkerSetup } from "./worker-jobs.js";

let parser: Parser | undefined;

takeJobs<WorkerSetup | WorkerJob, Converted>({
  async run(job) {
    if ("batch" in job) return collect(convert(parser as Parser, job.batch, job.conversion));
    parser = await load(job.model, { ...job.options, nativeInWorker: true });
    // The components open now, while the main thread opens its own, and not when the first batch comes.
    if (suitsThreads(parser.manifest, job.options)) await parser.parseAll([]);
    return { pieces: [] };
  },
  close: () => parser?.close(),
});
