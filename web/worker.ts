/** Parses away from the page's thread. A new job cancels the one before it. */
import { type AddedLayer, type Document, load, type Parser, type Progress } from "../src/browser.js";

export interface Job {
  id: number;
  /** Absent when the job only cancels. */
  work?: { baseUrl: string; model: string; text: string; add: AddedLayer[] };
}

export type Reply =
  { model: string; progress: Progress } | { id: number; document: Document } | { id: number; error: string };

const parsers = new Map<string, Promise<Parser>>();
let running: AbortController | undefined;

function reply(message: Reply): void {
  postMessage(message);
}

addEventListener("message", async ({ data: { id, work } }: MessageEvent<Job>) => {
  running?.abort();
  if (!work) return;
  running = new AbortController();
  const { signal } = running;
  const { baseUrl, model, text, add } = work;
  const parser =
    parsers.get(model) ?? load(model, { baseUrl, add, onProgress: (progress) => reply({ model, progress }) });
  if (!parsers.has(model)) parser.catch(() => parsers.delete(model));
  parsers.set(model, parser);
  try {
    reply({ id, document: await (await parser).parse(text, { add, signal }) });
  } catch (error) {
    if (!signal.aborted) reply({ id, error: (error as Error).message });
  }
});
