/** For inputs whose file is one document, read with its line ends as they are so that offsets point into it. */
import { KugiriError } from "../document/errors.js";
import { type DecodeOptions, decodeStrictly } from "./encodings.js";
import { readBytes } from "./lines.js";

/** All the bytes of a file or of standard input. `checkSize` is told each total on the way. */
export async function readAllBytes(path: string | undefined, checkSize: (bytes: number) => void): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of readBytes(path)) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** `text`, and after it that of `bytes`. A byte that does not fit is refused with its line. */
export async function decodeAll(bytes: Uint8Array, options: DecodeOptions, text = ""): Promise<string> {
  try {
    for await (const part of decodeStrictly([bytes], options)) text += part;
    return text;
  } catch (error) {
    throw error instanceof KugiriError && error.code === "wrong-encoding" ? error.at({ line: lastLine(text) }) : error;
  }
}

export function lastLine(text: string): number {
  return text.split(/\r\n?|\n/).length;
}
