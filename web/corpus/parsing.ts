/** Parses the viewer's text, in the worker or on the server. */
import { env } from "kugiri/onnxruntime";
import { type AddedLayer, type Document, KugiriError, load, type Parser, type Sentence } from "../../src/browser.js";
import { download } from "../../src/model/web/download.js";
import { languageOf } from "../languages.js";
import { type Progress, pacer, type Task } from "./task.js";

export interface Work {
  /** The folder of the page. */
  site: string;
  model: string;
  text: string;
  input: "text" | "paragraphs";
  add: AddedLayer[];
  /** For a model that the page cannot download or run. */
  onServer: boolean;
}

const parsers = new Map<string, Promise<Parser>>();
let runtime: Promise<void> | undefined;
/** A download outlives the job that began it, and reports to the latest that needs it. */
let listener: { model: string; report(progress: Progress): void } | undefined;

export async function parseText(work: Work, task: Task): Promise<Document[]> {
  if (work.text.trim() === "") return [];
  try {
    return [await (work.onServer ? parseOnServer(work, task) : parseHere(work, task))];
  } catch (error) {
    throw error instanceof KugiriError ? forReaders(error, work.model) : error;
  }
}

async function parseHere(work: Work, task: Task): Promise<Document> {
  const { model, text, input, add } = work;
  listener = { model, report: task.report };
  const parser = await parserFor(work);
  const pace = pacer(task, "Parsing…");
  const sentences: Sentence[] = [];
  for await (const sentence of parser.sentences(text, { input, add, signal: task.signal })) {
    sentences.push(sentence);
    await pace(sentence.end / text.length);
  }
  return { text, sentences };
}

/** A failure is not remembered, so that the next job tries again. */
function parserFor({ site, model, add }: Work): Promise<Parser> {
  const known = parsers.get(model);
  if (known) return known;
  function onProgress({ loaded, total }: { loaded: number; total: number }): void {
    if (listener?.model !== model) return;
    const status = `Downloading the model, ${Math.ceil(total / 1e6)} MB…`;
    listener.report(loaded < total ? { status, share: loaded / total } : { status: "Parsing…" });
  }
  runtime ??= fetchRuntime(site);
  const parser = runtime.then(() => load(model, { baseUrl: `${site}models/`, add, onProgress }));
  parser.catch(() => parsers.delete(model));
  parsers.set(model, parser);
  return parser;
}

/** ONNX Runtime would fetch its WebAssembly itself, but it waits for ever, and never tries twice. */
async function fetchRuntime(site: string): Promise<void> {
  const url = new URL("runtime/ort-wasm-simd-threaded.wasm", site);
  try {
    env.wasm.wasmBinary = await download(url, () => listener?.report({ status: "Downloading the parser…" }));
    if (!env.wasm.wasmBinary) throw new KugiriError("model-damaged", `${url} is missing.`);
  } catch (error) {
    runtime = undefined;
    throw error;
  }
}

async function parseOnServer({ site, model, text, input, add }: Work, { signal }: Task): Promise<Document> {
  let reply: Document | { error: { message: string } };
  try {
    const body = JSON.stringify({ model, text, input, add });
    reply = await (await fetch(`${site}parse`, { method: "POST", body, signal })).json();
  } catch {
    throw new KugiriError("server-unreachable", "The server did not answer. Check the connection, and try again.");
  }
  if ("error" in reply) throw new Error(reply.error.message);
  return reply;
}

/** The library's messages are for whoever builds a site. */
function forReaders(error: KugiriError, model: string): KugiriError {
  const { label } = languageOf(model);
  const damaged = `This site's files for ${label} are missing or damaged. Try again, or tell whoever runs the site.`;
  const reasons = new Map([
    ["model-unreachable", `Could not download the model for ${label}. Check the connection, and try again.`],
    ["unknown-model", damaged],
    ["model-damaged", damaged],
    ["runtime-failed", "The parser could not start in this browser. Reload the page, or use another browser."],
  ]);
  const reason = reasons.get(error.code);
  return reason ? new KugiriError(error.code, reason) : error;
}
