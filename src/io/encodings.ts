import { excerpt, KugiriError } from "../document/errors.js";
import { checkNotWorkbook } from "../formats/workbook.js";

const STREAM = { stream: true };
const LONGEST_MARK = 3;
/** The first sign of whether ASCII bytes are ISO-2022-JP: a shift into kanji or kana, or a character that rules it out. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const SHIFT_OR_NON_ASCII = /\x1b(?:\$[@B(]|\(I)|[^\0-\x7f]/;

/** Names that Windows, Python and iconv use, and the Encoding Standard lacks. Keys are in lower case, with no - or _. */
const ALIASES = new Map(
  Object.entries({
    "utf-8": ["utf8", "utf8sig", "utf8bom", "cp65001"],
    "utf-16le": ["utf16", "utf16le"],
    "utf-16be": ["utf16be"],
    shift_jis: ["shiftjis", "sjis", "cp932", "windows932", "windows31j"],
    "euc-jp": ["eucjp", "ujis", "cp51932"],
    "iso-2022-jp": ["iso2022jp", "jis", "cp50220", "cp50221"],
    gb18030: ["gb18030", "cp936", "ms936", "windows936", "euccn", "cp54936"],
    big5: ["big5", "big5hkscs", "cp950", "ms950", "windows950"],
    "euc-kr": ["euckr", "cp949", "ms949", "uhc"],
    "windows-874": ["cp874", "ms874", "windows874", "tis620"],
    "windows-1252": ["latin1"],
  }).flatMap(([name, aliases]) => aliases.map((alias) => [alias, name])),
);

export interface DecodeOptions {
  /** A name from the WHATWG Encoding Standard, or a usual one such as cp932. The default is UTF-8. */
  encoding?: string;
  /** What the message for a byte that does not fit tells its reader to do. */
  advice?: string;
}

/**
 * Text from bytes, chunk by chunk. A byte order mark goes before `encoding`. At a byte that the encoding does not
 * allow, it yields the text before that byte and then throws, so that the caller knows the line.
 */
export async function* decodeStrictly(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  { encoding, advice = "Save the file as UTF-8." }: DecodeOptions = {},
): AsyncGenerator<string> {
  let decoders: [TextDecoder, TextDecoder] | undefined;
  /** The end of the text, for as long as all of it is ASCII. */
  let ascii: string | undefined = "";
  for await (const chunk of withWholeMark(chunks)) {
    const first = decoders === undefined;
    if (first) checkNotWorkbook(String.fromCharCode(...chunk.subarray(0, 4)));
    decoders ??= [await decoderFor(chunk, encoding), await decoderFor(chunk, encoding)];
    // A decoder that throws loses its state, so a second one follows a chunk behind to find the byte.
    const [decoder, follower] = decoders;
    const text = attempt(() => decoder.decode(chunk, STREAM));
    if (text === undefined) yield validStart(follower, chunk);
    if (text === undefined || (first && hasWideLineEnds(text))) {
      const compressed = first && chunk[0] === 0x1f && chunk[1] === 0x8b;
      throw wrongEncoding(decoder, compressed ? "They look compressed: unpack them, or end the name in .gz." : advice);
    }
    if (ascii !== undefined) {
      const seen: string = ascii + text;
      const sign = SHIFT_OR_NON_ASCII.exec(seen);
      if (sign?.[0].startsWith("\x1b")) {
        yield seen.slice(ascii.length, sign.index);
        throw wrongEncoding(decoder, `They look like iso-2022-jp. ${advice}`);
      }
      ascii = sign ? undefined : seen.slice(-2);
    }
    yield text;
    follower.decode(chunk, STREAM);
  }
  if (!decoders) return;
  const [decoder] = decoders;
  const rest = attempt(() => decoder.decode());
  if (rest === undefined) throw wrongEncoding(decoder, advice);
  yield rest;
}

/** Node's own decoders drop or misread characters of several legacy encodings, so they are used for UTF-8 alone. */
async function decoderFor(opening: Uint8Array, encoding: string | undefined): Promise<TextDecoder> {
  // The library takes as long to load as a sentence to parse, and no UTF-8 begins with FE or FF.
  if (encoding === undefined && opening[0] < 0xfe) return new TextDecoder("utf-8", { fatal: true });
  const library = await import("@exodus/bytes/encoding.js");
  const name = await standardEncoding(encoding ?? "utf-8");
  return new library.TextDecoder(library.getBOMEncoding(opening) ?? name, { fatal: true }) as TextDecoder;
}

/** The Encoding Standard's name for `label`. An unknown label is refused. */
export async function standardEncoding(label: string): Promise<string> {
  const { normalizeEncoding } = await import("@exodus/bytes/encoding.js");
  const name = normalizeEncoding(ALIASES.get(label.toLowerCase().replace(/[-_ ]/g, "")) ?? label);
  if (name && name !== "replacement") return name;
  const names = "utf-8, shift_jis (cp932), euc-jp, iso-2022-jp, utf-16le, gb18030, big5 or windows-874";
  throw new KugiriError("unknown-encoding", `unknown encoding ${excerpt(label)}. Use a name such as ${names}.`);
}

/** The chunks, of which the first is never empty and holds all of any byte order mark. */
async function* withWholeMark(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let opening: Uint8Array | undefined = new Uint8Array();
  for await (const chunk of chunks) {
    const bytes: Uint8Array = opening?.length ? Buffer.concat([opening, chunk]) : chunk;
    // Every mark begins with EF, FE or FF. A short first line of other text must not wait for the next one.
    const mayBeginMark = bytes.length === 0 || (bytes.length < LONGEST_MARK && bytes[0] >= 0xef);
    if (opening && mayBeginMark) opening = bytes;
    else {
      opening = undefined;
      yield bytes;
    }
  }
  if (opening?.length) yield opening;
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function validStart(decoder: TextDecoder, chunk: Uint8Array): string {
  let text = "";
  for (let index = 0; index < chunk.length; index++) {
    const more = attempt(() => decoder.decode(chunk.subarray(index, index + 1), STREAM));
    if (more === undefined) break;
    text += more;
  }
  return text;
}

/** With no byte order mark, Thai or hiragana in UTF-16 is valid ASCII, and would be parsed as noise. */
function hasWideLineEnds(text: string): boolean {
  return text.includes("\n\0") && !/\n[^\0]/.test(text);
}

function wrongEncoding({ encoding }: TextDecoder, advice: string): KugiriError {
  return new KugiriError("wrong-encoding", `these bytes are not ${encoding} text. ${advice}`);
}
