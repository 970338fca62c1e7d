/** The text of a file that the user chose, unpacked if it is gzip. */
import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { KugiriError } from "../../src/document/errors.js";

export const MAX_MEGABYTES = 200;
const LINE_END = /\r\n?|\n/;

/** The lines of a file, with no byte order mark. The last is empty if the file ends in a line end. */
export async function linesOf(file: File): Promise<string[]> {
  const { bytes, isWhole } = await bytesOf(file);
  const encoding = getBOMEncoding(bytes) ?? "utf-8";
  const fault = (code: string, reason: string, before: string): KugiriError =>
    new KugiriError(code, reason, { line: before.split(LINE_END).length });
  const lenient = (): string => new TextDecoder(encoding).decode(bytes);
  if (!isWhole) {
    throw fault("damaged-gzip", "the gzip data is cut off or damaged here. Fetch or compress it again.", lenient());
  }
  const decoder = new TextDecoder(encoding, { fatal: true });
  const wrong = "this is not UTF-8 text. Open CoNLL-U, JSON or plain text, saved as UTF-8.";
  let text: string | undefined;
  try {
    text = decoder.decode(bytes, { stream: true });
    text += decoder.decode();
  } catch {
    if (text === undefined) throw fault("wrong-encoding", wrong, lenient().split("\ufffd", 1)[0]);
    throw fault("cut-off", "the file ends inside a character, so it is cut off. Fetch or save it again.", text);
  }
  if (text.includes("\0")) throw fault("wrong-encoding", wrong, text.split("\0", 1)[0]);
  return text.split(LINE_END).map((line) => line.replace(/^\ufeff+/, ""));
}

/** Of damaged gzip, the bytes before the damage. */
async function bytesOf(file: File): Promise<{ bytes: Uint8Array; isWhole: boolean }> {
  const opening = await file.slice(0, 2).arrayBuffer().catch(unreadable);
  const isGzip = new Uint8Array(opening).join() === "31,139";
  checkSize(file.size);
  const reader = (isGzip ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; ; ) {
    const next = await reader.read().catch(isGzip ? () => undefined : unreadable);
    if (!next || next.done) return { bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()), isWhole: !!next };
    size += next.value.length;
    checkSize(size);
    chunks.push(next.value);
  }
}

function unreadable(): never {
  throw new KugiriError("unreadable-file", "this cannot be read. Choose a file, not a folder.");
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_MEGABYTES * 1e6) return;
  throw new KugiriError("file-too-large", `the viewer opens at most ${MAX_MEGABYTES} MB, unpacked. Split the file.`);
}
