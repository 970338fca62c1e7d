/** One thread of a `Pool`. It takes jobs in order until it is sent null. */
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { convert } from "./conversion.js";
import { load } from "./node-load.js";
import type { WorkerJob, WorkerSetup } from "./pool.js";

const port = parentPort as MessagePort;
const { model, options }: WorkerSetup = workerData;
const messages = on(port, "message") as AsyncIterable<[WorkerJob | null]>;
const parser = await load(model, options);
port.postMessage("ready");
for await (const [job] of messages) {
  if (!job) break;
  port.postMessage(await convert(parser, job.entries, job.conversion));
}
await parser.close();
port.close();
