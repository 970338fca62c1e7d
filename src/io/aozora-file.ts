/** Aozora Bunko's files as they are downloaded: Shift_JIS or UTF-8, alone or in a zip file. */
import { isUtf8 } from "node:buffer";
import { KugiriError } from "../document/errors.js";
import { BETWEEN_WORKS } from "../formats/aozora/notation.js";
import { LINE_LIMIT } from "../formats/line-limit.js";
import type { DecodeOptions } from "./encodings.js";
import { decodeAll, readAllBytes } from "./whole-file.js";

/** Below this, a text is within `LINE_LIMIT` in any encoding. */
const MAX_BYTES = LINE_LIMIT;

/** The whole text, with its line ends as they are, so that offsets point into it. */
export async function readAozoraFile(file: string | undefined, options: DecodeOptions = {}): Promise<string> {
  const path = file === "-" ? undefined : file;
  let text = "";
  try {
    const whole = await readAllBytes(path, checkedSize);
    for (const bytes of /\.zip$/i.test(path ?? "") ? await unzipped(whole) : [whole]) {
      const encoding = options.encoding ?? (isUtf8(bytes) ? undefined : "shift_jis");
      if (text !== "") text += `${text.endsWith("\n") ? "" : "\n"}${BETWEEN_WORKS}`;
      text = await decodeAll(bytes, { ...options, encoding }, text);
    }
    return text;
  } catch (error) {
    throw error instanceof KugiriError ? error.at({ file: path ?? "stdin" }) : error;
  }
}

/** The text files of an archive, which may also hold pictures. */
async function unzipped(archive: Uint8Array): Promise<Uint8Array[]> {
  const { unzipSync } = await import("fflate");
  let size = 0;
  let texts: Uint8Array[];
  try {
    const files = unzipSync(archive, {
      filter({ name, originalSize }) {
        if (!/\.txt$/i.test(name) || name.startsWith("__MACOSX/")) return false;
        size = checkedSize(size + originalSize);
        return true;
      },
    });
    texts = Object.values(files);
  } catch (error) {
    if (error instanceof KugiriError) throw error;
    throw new KugiriError("damaged-zip", `this is not a whole zip file (${(error as Error).message}). Fetch it again.`);
  }
  if (texts.length === 0)
    throw new KugiriError("no-files", "this zip file holds no .txt file. Fetch the text edition.");
  return texts;
}

function checkedSize(bytes: number): number {
  if (bytes <= MAX_BYTES) return bytes;
  const limit = MAX_BYTES.toLocaleString("en-US");
  throw new KugiriError("file-too-large", `an Aozora file may hold ${limit} bytes. Give each work as its own file.`);
}
