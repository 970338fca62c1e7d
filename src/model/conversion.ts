/** Parses entries of input and writes them in an output format. It runs on any thread. */
import type { Document } from "../document/document.js";
import { KugiriError, type Place } from "../document/errors.js";
import { FORMATS, type Format, type WriteContext } from "../formats/output.js";
import type { TextMode } from "./drafts.js";
import type { AddedLayer, Parser } from "./parser.js";

/** One document's worth of input. */
export interface Entry extends Pick<WriteContext, "id" | "source"> {
  input: string | Document;
  place: Place;
}

export interface Conversion extends Pick<WriteContext, "offsets"> {
  mode: TextMode;
  format: Format;
  add: AddedLayer[];
}

/** The output up to the first fault. Plain data, as it crosses between threads. */
export interface Converted {
  pieces: string[];
  fault?: Pick<KugiriError, "code" | "reason" | "place">;
}

const PIECE_LENGTH = 1 << 16;

export async function convert(
  parser: Parser,
  entries: Entry[],
  conversion: Conversion,
  signal?: AbortSignal,
): Promise<Converted> {
  const { mode, format, add, offsets } = conversion;
  const write = await FORMATS[format].writer();
  let documents: Document[];
  try {
    const inputs = entries.map(({ input }) => input);
    documents = await parser.parseAll(inputs, { input: mode, add, signal });
  } catch (error) {
    if (!(error instanceof KugiriError)) throw error;
    if (error.code !== "sentence-too-long") return failed(error);
    if (entries.length === 1) return failed(error.at(entries[0].place));
    const pieces: string[] = [];
    for (const entry of entries) {
      const alone = await convert(parser, [entry], conversion, signal);
      pieces.push(...alone.pieces);
      if (alone.fault) return { pieces, fault: alone.fault };
    }
    return { pieces };
  }
  const pieces = [""];
  documents.forEach((document, index) => {
    for (const piece of write(document, { ...entries[index], offsets })) {
      if (pieces[pieces.length - 1].length > PIECE_LENGTH) pieces.push(piece);
      else pieces[pieces.length - 1] += piece;
    }
  });
  return { pieces };
}

export function failed({ code, reason, place }: KugiriError): Converted {
  return { pieces: [], fault: { code, reason, place } };
}
