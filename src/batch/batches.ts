/** How inputs are grouped for a parser: the same way in the library, the command line, the server and labelling. */
import type { Document } from "../document/document.js";
import { blamesInput, KugiriError, type Place, placed } from "../document/errors.js";
import { nextTask } from "../runtime/taking-turns.js";

/** One document's worth of input, and where it stood. */
export interface Item {
  input: string | Document;
  place: Place;
}

/** Enough for sentences of like length to meet, and little enough to share the end of a file evenly among threads. */
export const BATCH_CHARACTERS = 4000;
const LONG_TEXT = 50_000;

/** An empty input counts too. So does one of the wrong type, which the parser will refuse. */
export function sizeOf({ input }: Pick<Item, "input">): number {
  return 1 + ((typeof input === "string" ? input : input?.text)?.length ?? 0);
}

/** A text this long is a batch by itself, and can be written while it is parsed. */
export function isLong<Each extends Item>(item: Each): item is Each & { input: string } {
  return typeof item.input === "string" && item.input.length > LONG_TEXT;
}

/** Cuts inputs that are at hand into batches. What precedes a fault comes out before it. */
export function* batchesOf<Each extends Item>(items: Iterable<Each>, size = BATCH_CHARACTERS): Generator<Each[]> {
  const batch: Each[] = [];
  let characters = 0;
  try {
    for (const item of items) {
      if (batch.length > 0 && (characters >= size || isLong(item))) {
        yield batch.splice(0);
        characters = 0;
      }
      batch.push(item);
      characters += sizeOf(item);
    }
  } finally {
    if (batch.length > 0) yield batch;
  }
}

/**
 * Gathers inputs that come one at a time, until `source` has to wait or has given a batch's worth. What precedes a
 * fault comes out before it.
 */
export async function* asTheyArrive<Each extends Pick<Item, "input">>(
  source: AsyncGenerator<Each>,
): AsyncGenerator<Each[]> {
  const arrived: Each[] = [];
  let characters = 0;
  let pause: Promise<void> | undefined;
  try {
    while (true) {
      const next = source.next();
      if (pause && (!(await Promise.race([next, pause])) || characters >= BATCH_CHARACTERS)) {
        characters = 0;
        pause = undefined;
        yield arrived.splice(0);
      }
      const { done, value } = await next;
      if (done) return;
      arrived.push(value);
      characters += sizeOf(value);
      pause ??= nextTask();
    }
  } finally {
    // Not awaited: the source may be waiting for input that nobody wants any more.
    source.return(undefined).catch(() => {});
    if (arrived.length > 0) yield arrived;
  }
}

/** A parser's `parseAll`, with its options set. */
export type ParseAll = (inputs: Item["input"][]) => Promise<Document[]>;

/** The documents of a batch, in order. If one input is at fault, those before it come out, and the error has its place. */
export async function* parseBatch(batch: readonly Item[], parseAll: ParseAll): AsyncGenerator<Document> {
  let documents: Document[];
  try {
    documents = await parseAll(batch.map(({ input }) => input));
  } catch (error) {
    if (batch.length === 1) throw placed(error, batch[0].place);
    const ofOneInput = blamesInput(error) || (error instanceof KugiriError && error.code === "bad-input");
    if (!ofOneInput) throw error;
    for (const item of batch) yield* parseBatch([item], parseAll);
    return;
  }
  yield* documents;
}
