/** A page as it lies on disk, and the way back to its bytes. */
import { isAscii, isUtf8 } from "node:buffer";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import sniffEncoding from "html-encoding-sniffer";
import { KugiriError } from "../document/errors.js";
import { LINE_LIMIT } from "../formats/line-limit.js";
import { type DecodeOptions, standardEncoding } from "./encodings.js";
import { decodeAll, lastLine, readAllBytes } from "./whole-file.js";

const MULTIBYTE = ["gbk", "gb18030", "big5", "euc-jp", "iso-2022-jp", "shift_jis", "euc-kr"];

export interface HtmlFile {
  name: string;
  bytes: Buffer;
  encoding: string;
  /** With any byte order mark. */
  text: string;
}

/** A byte order mark decides the encoding, then `options`, then the page's own declaration. */
export async function readHtmlFile(file: string | undefined, options: DecodeOptions): Promise<HtmlFile> {
  const path = file === "-" ? undefined : file;
  const name = path ?? "stdin";
  try {
    const bytes = await readAllBytes(path, checkSize);
    const marked = getBOMEncoding(bytes);
    const named = marked ?? options.encoding ?? declaredEncoding(bytes);
    const encoding = /^utf-8$/i.test(named) ? "utf-8" : await standardEncoding(named);
    const text = await decodeAll(bytes, { ...options, encoding: encoding === "utf-8" ? undefined : encoding });
    return { name, bytes, encoding, text: marked ? `\ufeff${text}` : text };
  } catch (error) {
    throw error instanceof KugiriError ? error.at({ file: name }) : error;
  }
}

/** A page that was converted to UTF-8 often keeps its old declaration. */
function declaredEncoding(bytes: Buffer): string {
  if (isUtf8(bytes) && !isAscii(bytes)) return "utf-8";
  const [, inXml] = /^<\?xml [^>]*encoding=["']([\w-]+)/.exec(bytes.toString("latin1", 0, 200)) ?? [];
  return sniffEncoding(bytes, { defaultEncoding: inXml ?? "utf-8" });
}

function checkSize(bytes: number): void {
  if (bytes <= LINE_LIMIT) return;
  throw new KugiriError("file-too-large", `a page may hold ${LINE_LIMIT.toLocaleString("en-US")} bytes. Split it.`);
}

/**
 * Writes the page's text, with additions, in its encoding. What that encoding lacks becomes a character reference. A
 * page whose own bytes would not come back is refused.
 */
export async function pageEncoder({ name, bytes, encoding, text }: HtmlFile): Promise<(html: string) => Uint8Array> {
  if (encoding === "utf-8") return (html) => Buffer.from(html);
  if (encoding === "utf-16le") return (html) => Buffer.from(html, "utf16le");
  if (encoding === "utf-16be") return (html) => Buffer.from(html, "utf16le").swap16();
  const strict = MULTIBYTE.includes(encoding)
    ? (await import("@exodus/bytes/multi-byte.js")).createMultibyteEncoder(encoding)
    : (await import("@exodus/bytes/single-byte.js")).createSinglebyteEncoder(encoding);
  const spellings = new Map<string, string>();
  function spelled(character: string): string {
    if (!spellings.has(character)) {
      try {
        strict(character);
        spellings.set(character, character);
      } catch {
        spellings.set(character, `&#${character.codePointAt(0)};`);
      }
    }
    return spellings.get(character) as string;
  }
  const encode = (html: string): Uint8Array => strict(html.replace(/\P{ASCII}/gu, spelled));
  const again = encode(text);
  if (bytes.equals(again)) return encode;
  const differs = bytes.findIndex((byte, index) => byte !== again[index]);
  const line = lastLine(bytes.toString("latin1", 0, differs < 0 ? bytes.length : differs));
  const reason = `a character here has a rare code in ${encoding}, which would change if the page were written back.`;
  throw new KugiriError("lossy-encoding", `${reason} Save the page as UTF-8.`, { file: name, line });
}
