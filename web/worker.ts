/** Parses, reads, searches and writes away from the page's thread. The page never holds more than it shows. */
import type { Document } from "../src/document/document.js";
import { KugiriError } from "../src/document/errors.js";
import { Corpus, type Listing, type Summary } from "./corpus/corpus.js";
import { parseText, type Work } from "./corpus/parsing.js";
import { readFile } from "./corpus/read-file.js";
import { readTrees } from "./corpus/read-trees.js";
import type { Progress, Task } from "./corpus/task.js";
import { type Saving, write } from "./corpus/writing.js";

interface Opening {
  file: File;
  model: string;
  encoding?: string;
}

/** A text to parse, the lines of CoNLL-U that were pasted, or the open file of trees. */
export type Source = Work | string[] | "file";

/** The trees of the last file that was read without a fault. */
let opened: Document[] = [];
let corpus = new Corpus([]);

async function documentsOf(source: Source, task: Task): Promise<Document[]> {
  if (source === "file") return opened;
  if (!Array.isArray(source)) return parseText(source, task);
  return readTrees("conllu", source, "", task);
}

const calls = {
  /** Changes nothing that is shown, so a faulty file does no harm. Plain text goes back to the page. */
  async read({ file, model, encoding }: Opening, task: Task): Promise<{ text?: string; lang?: string }> {
    const { documents = [], ...rest } = await readFile(file, model, task, encoding);
    task.signal.throwIfAborted();
    opened = documents;
    return rest;
  },
  async show(source: Source, task: Task): Promise<Summary> {
    const documents = await documentsOf(source, task);
    task.signal.throwIfAborted();
    corpus = new Corpus(documents);
    return corpus.summary;
  },
  list: ({ query, page }: { query: string; page: number }, task: Task): Promise<Listing> =>
    corpus.list(query, page, task),
  locate: async (target: string): Promise<number> => corpus.locate(target),
  write: async (saving: Saving): Promise<Blob> => write(corpus, saving),
};

export type Calls = typeof calls;

/** A request stops the last one of its name. With no `input`, it does only that. */
export interface Request {
  name: keyof Calls;
  id: number;
  input?: unknown;
}

export type Outcome = { progress: Progress } | { output: unknown } | { fault: { code: string; message: string } };
export type Reply = "ready" | (Omit<Request, "input"> & Outcome);

const running = new Map<keyof Calls, AbortController>();

addEventListener("message", async ({ data: { name, id, input } }: MessageEvent<Request>) => {
  running.get(name)?.abort();
  if (input === undefined) return;
  const controller = new AbortController();
  running.set(name, controller);
  const reply = (outcome: Outcome): void => postMessage({ name, id, ...outcome } satisfies Reply);
  try {
    const task: Task = { signal: controller.signal, report: (progress) => reply({ progress }) };
    reply({ output: await calls[name](input as never, task) });
  } catch (error) {
    reply({ fault: { code: error instanceof KugiriError ? error.code : "", message: (error as Error).message } });
  }
});
postMessage("ready" satisfies Reply);
