/** The text of a file that the user chose. */
import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { KugiriError } from "../../src/document/errors.js";
import { bytesOf } from "./file-bytes.js";

const LINE_END = /\r\n?|\n/;
/** UTF-16 with no byte order mark, and ISO-2022-JP, are valid as UTF-8 too. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const MISREAD = /\0|\x1b\$[@B(]/;

/** The lines of a file, with no byte order mark. The last is empty if the file ends in a line end. */
export async function linesOf(file: File, chosen = "utf-8"): Promise<string[]> {
  const { bytes, isWhole } = await bytesOf(file);
  const encoding = getBOMEncoding(bytes) ?? chosen;
  const fault = (code: string, reason: string, before: string): KugiriError =>
    new KugiriError(code, reason, { line: before.split(LINE_END).length });
  const lenient = (): string => new TextDecoder(encoding).decode(bytes);
  if (!isWhole) {
    throw fault("damaged-gzip", "the gzip data is cut off or damaged here. Fetch or compress it again.", lenient());
  }
  const decoder = new TextDecoder(encoding, { fatal: true });
  const wrong = `this is not ${encoding.toUpperCase()} text. Choose its encoding, or open it saved as UTF-8.`;
  let text: string | undefined;
  try {
    text = decoder.decode(bytes, { stream: true });
    text += decoder.decode();
  } catch {
    if (text === undefined) throw fault("wrong-encoding", wrong, lenient().split("\ufffd", 1)[0]);
    throw fault("cut-off", "the file ends inside a character, so it is cut off. Fetch or save it again.", text);
  }
  const misread = text.search(MISREAD);
  if (misread >= 0) throw fault("wrong-encoding", wrong, text.slice(0, misread));
  return text.split(LINE_END).map((line) => line.replace(/^\ufeff+/, ""));
}
