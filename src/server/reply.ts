/** The body of a reply, which is made whole before it is sent, so that a late fault still gets its status. */
import type { Context } from "hono";
import { KugiriError } from "../document/errors.js";

/** A reply may have this many bytes for each character of its request, beyond the first MiB. JSON takes about 200. */
const BYTES_A_CHARACTER = 600;
export const MAX_REPLY_BYTES = 256 * 2 ** 20;
const FREE_BYTES = 2 ** 20;
const CHUNK_CHARACTERS = 2 ** 16;

export type Chunks = Uint8Array<ArrayBuffer>[];

export function replyLimit(characters: number): number {
  return Math.min(MAX_REPLY_BYTES, FREE_BYTES + BYTES_A_CHARACTER * characters);
}

/** Encodes `pieces`, and stops asking for them as soon as they pass `limit` bytes. */
export async function encodeReply(pieces: AsyncIterable<string>, limit: number): Promise<Chunks> {
  const encoder = new TextEncoder();
  const chunks: Chunks = [];
  let bytes = 0;
  let pending = "";
  function flush(): void {
    const chunk = encoder.encode(pending);
    pending = "";
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes <= limit) return;
    const reason = `The reply would be over ${limit.toLocaleString("en")} bytes, the limit for a request of this size.`;
    throw new KugiriError("reply-too-large", `${reason} Send shorter sentences or less text, or ask for JSON.`);
  }
  for await (const piece of pieces) {
    pending += piece;
    if (pending.length >= CHUNK_CHARACTERS) flush();
  }
  flush();
  return chunks;
}

/** Each chunk is let go once it has been sent. */
export function send(context: Context, chunks: Chunks, type: string): Response {
  const bytes = chunks.reduce((total, { length }) => total + length, 0);
  const headers = { "content-type": type, "content-length": `${bytes}`, "x-content-type-options": "nosniff" };
  const body = new ReadableStream({
    pull(controller) {
      const chunk = chunks.shift();
      if (chunk) controller.enqueue(chunk);
      else controller.close();
    },
  });
  return context.body(body, 200, headers);
}
