/** One of the server's threads. Its jobs overlap, so their sentences share calls to the networks. */
import { workerData } from "node:worker_threads";
import { batchesOf } from "../batch/batches.js";
import { convert, type Entry, headingOf, type Piece, textOf } from "../batch/conversion.js";
import { FORMATS } from "../batch/output.js";
import { takeJobs } from "../batch/thread.js";
import { KugiriError } from "../document/errors.js";
import { openSource } from "../model/node/source.js";
import { Parser } from "../model/parser.js";
import { BackendError } from "../runtime/node/backend-network.js";
import { BACKEND_DOWN, type Job, type ParseRequest, type ThreadSetup } from "./jobs.js";
import { type Chunks, encodeReply, MAX_REPLY_BYTES, replyLimit } from "./reply.js";
import { Turns } from "./turns.js";
import { udpipeReply } from "./udpipe-process.js";

/** A request of up to this many characters needs little memory, and never waits for a turn. */
const SMALL = 500;
const LARGE_AT_ONCE = 3;

const { folders, options }: ThreadSetup = workerData;
const parsers = new Map<string, Promise<Parser>>();
/** For each model, so that a slow one holds up no other. */
const turns = new Map(Array.from(folders.keys(), (name) => [name, new Turns(LARGE_AT_ONCE)]));

async function open(name: string): Promise<Parser> {
  const source = await openSource(folders.get(name) as string, {
    ...options,
    nativeInWorker: true,
    note: console.error,
  });
  // Errors reach clients, who have no use for the folder's path.
  return new Parser(Object.assign(source, { name }), options);
}

function parserOf(name: string): Promise<Parser> {
  if (!parsers.has(name)) {
    const opening = open(name);
    parsers.set(name, opening);
    opening.catch(() => parsers.delete(name));
  }
  return parsers.get(name) as Promise<Parser>;
}

async function* parseReply(parser: Parser, request: ParseRequest, signal: AbortSignal): AsyncGenerator<string> {
  const { texts, several, conversion } = request;
  function* entries(): Generator<Entry> {
    for (const [index, input] of texts.entries()) {
      yield { input, id: `${index + 1}`, place: several ? { file: `texts[${index}]` } : {} };
    }
  }
  async function* pieces(): AsyncGenerator<Piece> {
    for (const batch of batchesOf(entries())) {
      // Empty texts reach no network, and would otherwise give other jobs no turn.
      await new Promise(setImmediate);
      signal.throwIfAborted();
      yield* convert(parser, batch, conversion, signal);
    }
  }
  yield await headingOf(conversion, parser.layers);
  const text = textOf(pieces(), conversion.format);
  yield* several && conversion.format === "json" ? asArray(text, texts.length) : text;
}

/** JSON Lines as one array. A document's only line end is its last character. */
async function* asArray(lines: AsyncIterable<string>, count: number): AsyncGenerator<string> {
  let left = count;
  yield "[";
  for await (const piece of lines) yield piece.endsWith("\n") && --left > 0 ? `${piece},` : piece;
  yield "]\n";
}

async function answer({ model, characters, parse, udpipe }: Job, signal: AbortSignal): Promise<Chunks> {
  const parser = await parserOf(model);
  const reply = parse ? parseReply(parser, parse, signal) : udpipe && udpipeReply(parser, model, udpipe, signal);
  if (!reply) return parser.parse("1").then(() => []);
  // A picture is wordy, and has its own limit.
  const limit = parse && FORMATS[parse.conversion.format].whole ? MAX_REPLY_BYTES : replyLimit(characters);
  return encodeReply(characters > SMALL ? (turns.get(model) as Turns).take(reply, signal) : reply, limit);
}

takeJobs<Job, Chunks>({
  run: (job, signal) =>
    answer(job, signal).catch((error) => {
      throw error instanceof BackendError ? new KugiriError(BACKEND_DOWN, error.reason) : error;
    }),
  transfer: (chunks) => chunks.map(({ buffer }) => buffer),
  close: () => Promise.allSettled(Array.from(parsers.values(), async (parser) => (await parser).close())),
});
