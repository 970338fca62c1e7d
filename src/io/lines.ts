import { constants } from "node:buffer";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { KugiriError } from "../document/errors.js";
import { LINE_LIMIT, tooLong } from "../formats/line-limit.js";
import { type DecodeOptions, decodeStrictly } from "./encodings.js";

/**
 * The lines of a file, in batches as they arrive; `undefined` or "-" is standard input, and a `.gz` file is unpacked.
 * LF, CRLF and CR end a line. A byte order mark names the encoding, and is dropped at the start of any line.
 */
export function readLines(file: string | undefined, options: DecodeOptions = {}): AsyncGenerator<string[]> {
  return readBatches(file, options, LINE_LIMIT);
}

/** What `readLines` gives, with no limit on the length of a line. */
export function readLongLines(file: string | undefined, options: DecodeOptions = {}): AsyncGenerator<string[]> {
  return readBatches(file, options, constants.MAX_STRING_LENGTH / 2);
}

/** The lines that `readLines` gives, each followed by LF, with no limit on the length of one. */
export async function readText(file: string | undefined, options: DecodeOptions = {}): Promise<string> {
  let text = "";
  for await (const lines of readLongLines(file, options)) {
    const part = `${lines.join("\n")}\n`;
    if (text.length + part.length > constants.MAX_STRING_LENGTH) {
      throw new KugiriError("file-too-large", "this file is too large to hold as one text. Split it.", { file });
    }
    text += part;
  }
  return text;
}

async function* readBatches(file: string | undefined, options: DecodeOptions, limit: number): AsyncGenerator<string[]> {
  const path = file === "-" ? undefined : file;
  const name = path ?? "stdin";
  let line = 1;
  let unfinished = "";
  let afterReturn = false;
  try {
    for await (const chunk of decodeStrictly(readBytes(path), options)) {
      if (chunk === "") continue;
      const text = afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
      afterReturn = chunk.endsWith("\r");
      const lines = text.includes("\r") ? text.split(/\r\n?|\n/) : text.split("\n");
      lines[0] = unfinished === "" ? withoutMark(lines[0]) : unfinished + lines[0];
      if (lines[0].length > limit) throw tooLong("line", { line });
      if (text.includes("\ufeff")) for (let i = 1; i < lines.length; i++) lines[i] = withoutMark(lines[i]);
      unfinished = lines.pop() as string;
      line += lines.length;
      if (lines.length > 0) yield lines;
    }
  } catch (error) {
    if (!(error instanceof KugiriError)) throw error;
    throw error.at(error.code === "wrong-encoding" ? { file: name, line } : { file: name });
  }
  if (unfinished !== "") yield [unfinished];
}

function withoutMark(line: string): string {
  return line.replace(/^\ufeff+/, "");
}

/** Set only once it is read: Node makes it non-blocking at first use, also for other programs that share it. */
let stdin: NodeJS.ReadStream | undefined;

/** Lets the process end while standard input is still open. */
export function stopReadingStdin(): void {
  stdin?.destroy();
}

/** The bytes of a file, unpacked if its name ends in `.gz`, or of standard input. */
export async function* readBytes(path: string | undefined): AsyncGenerator<Uint8Array> {
  try {
    if (path === undefined) {
      stdin = process.stdin;
      yield* stdin;
    } else if (/\.gz$/i.test(path)) {
      // A failure of either stream reaches the loop through the last one.
      yield* pipeline(createReadStream(path), createGunzip({ chunkSize: 65536 }), () => {});
    } else yield* createReadStream(path);
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException);
  }
}

function explain({ code, message }: NodeJS.ErrnoException): KugiriError {
  if (code === "ENOENT" || code === "ENOTDIR")
    return new KugiriError("file-not-found", "no such file. Check the path.");
  if (code === "EISDIR") return new KugiriError("not-a-file", "this is a folder. Name the files in it.");
  if (code?.startsWith("Z_")) {
    return new KugiriError("damaged-gzip", `this is not a whole gzip file (${message}). Fetch or compress it again.`);
  }
  return new KugiriError("unreadable-file", `cannot read this file (${message}). Check the path and its permissions.`);
}
