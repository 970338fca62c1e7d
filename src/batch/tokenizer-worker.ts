/** One thread of a `Pool` that tokenizes. Its first job opens the tokenizer, and the others are batches. */
import { type Converted, collect } from "./conversion.js";
import { takeJobs } from "./thread.js";
import { TokenizingModel } from "./tokenizing.js";
import type { WorkerJob, WorkerSetup } from "./worker-jobs.js";

let model: TokenizingModel;

takeJobs<WorkerSetup | WorkerJob, Converted>({
  async run(job) {
    if ("batch" in job) return collect(model.convert(job.batch, job.conversion));
    model = await TokenizingModel.open(job);
    return { pieces: [] };
  },
  transfer: ({ pieces }) => pieces.map((piece) => (piece as Uint8Array<ArrayBuffer>).buffer),
  close: () => undefined,
});
