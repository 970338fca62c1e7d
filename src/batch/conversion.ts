/** Parses entries of input and writes them in an output format. It runs on any thread. */
import type { Document, Sentence, Word } from "../document/document.js";
import { placed } from "../document/errors.js";
import { type Fault, toFault } from "../document/fault.js";
import type { Part } from "../formats/part.js";
import { ADDED_LAYERS, type AddedLayer, type Layer } from "../layers/layers.js";
import type { TextMode } from "../model/drafts.js";
import type { ParseOptions, Parser } from "../model/parser.js";
import { type Item, isLong, type ParseAll, parseBatch } from "./batches.js";
import { checkFormat, FORMATS, type Format, type TableSetup, type WriteContext } from "./output.js";

export interface Entry extends Item, Pick<WriteContext, "id" | "source"> {}

export interface Conversion
  extends Pick<WriteContext, "offsets" | "lemma" | "byLine" | "grade">,
    Pick<ParseOptions, "keepTree">,
    Omit<TableSetup, "layers"> {
  mode: TextMode;
  format: Format;
  add: AddedLayer[];
  /** A language's code. In place of the format, each document's nouns are written, for `kugiri keywords` to count. */
  nounsIn?: string;
}

/** Text, as a string or in UTF-8. */
export type Output = string | Uint8Array;

/** Text, or for a format that is written from all the documents at once, a document. */
export type Piece<Text extends Output = string> = Text | Document;

/** The output up to the first fault. Plain data, as it crosses between threads. */
export interface Converted {
  pieces: Piece<Output>[];
  fault?: Fault;
}

type Writer = (document: Document, entry: Entry, part?: Part) => Iterable<Piece>;

function tableSetup({ add, rows, fields }: Conversion, layers: readonly Layer[]): TableSetup {
  const always = layers.filter((layer) => !ADDED_LAYERS.includes(layer as AddedLayer));
  return { layers: [...always, ...add], rows, fields };
}

/** What an output begins with, before its first document. `layers` are the model's. */
export async function headingOf(conversion: Conversion, layers: readonly Layer[]): Promise<string> {
  return (await FORMATS[conversion.format].heading?.(tableSetup(conversion, layers))) ?? "";
}

/** The writer for one batch. `layers` are the model's. */
export async function writerOf(conversion: Conversion, layers: readonly Layer[]): Promise<Writer> {
  const { format, offsets, lemma, byLine, grade, nounsIn } = conversion;
  if (nounsIn !== undefined) return (await import("../keywords/noun-lines.js")).nounLineWriter(nounsIn);
  await checkFormat(format, layers);
  const { writer, whole } = FORMATS[format];
  if (whole || !writer) return (document) => [document];
  const write = await writer(tableSetup(conversion, layers));
  const markup = conversion.mode === "html" ? "html" : undefined;
  return (document, { id, source }, part) =>
    write(markup ? { ...document, markup } : document, { id, source, offsets, lemma, byLine, grade, part });
}

/** The output for a batch, made as it is asked for. All that precedes a fault comes out before it is thrown. */
export async function* convert(
  parser: Parser,
  batch: Entry[],
  conversion: Conversion,
  signal?: AbortSignal,
): AsyncGenerator<Piece> {
  const { mode, format, add, keepTree } = conversion;
  const write = await writerOf(conversion, parser.layers);
  const options: ParseOptions = { input: mode, add, keepTree, signal };
  const [first] = batch;
  if (isLong(first)) return yield* convertLong(first, parser.sentences(first.input, options), write);
  const parseAll: ParseAll = async (inputs) => {
    const documents = await parser.parseAll(inputs, options);
    if (keepTree && format === "ruby") await addReadings(parser, documents, signal);
    return documents;
  };
  let index = 0;
  for await (const document of parseBatch(batch, parseAll)) yield* write(document, batch[index++]);
}

/** A kept tree keeps its readings, but a treebank may have none. The model reads the words that lack one. */
async function addReadings(parser: Parser, documents: Document[], signal?: AbortSignal): Promise<void> {
  const wordsOf = (all: Document[]): Word[] => all.flatMap(({ sentences }) => sentences.flatMap(({ words }) => words));
  const read = wordsOf(await parser.parseAll(documents, { add: [], signal }));
  for (const [index, word] of wordsOf(documents).entries()) word.reading ??= read[index].reading;
}

/** Writes a long text a sentence at a time, so that its parse is never all in memory. */
export async function* convertLong(
  entry: Entry & { input: string },
  sentences: AsyncIterable<Sentence> | Iterable<Sentence>,
  write: Writer,
): AsyncGenerator<Piece> {
  const { input: text, place } = entry;
  let held: Sentence[] = [];
  let before = 0;
  try {
    for await (const sentence of sentences) {
      if (held.length > 0) yield* write({ text, sentences: held }, entry, { before, next: sentence.start });
      before += held.length;
      held = [sentence];
    }
  } catch (error) {
    throw placed(error, place);
  }
  yield* write({ text, sentences: held }, entry, { before });
}

/** Runs a conversion to its end, and joins its strings. */
export async function collect(output: AsyncIterable<Piece<Output>>): Promise<Converted> {
  const pieces: Piece<Output>[] = [];
  let fault: Fault | undefined;
  try {
    for await (const piece of output) pieces.push(piece);
  } catch (error) {
    fault = toFault(error);
  }
  return { pieces: typeof pieces[0] === "string" ? [pieces.join("")] : pieces, fault };
}

/** The text of one output file, from all its pieces. */
export async function* textOf<Text extends Output = string>(
  pieces: AsyncIterable<Piece<Text>>,
  format: Format,
): AsyncGenerator<Text | string> {
  const { whole } = FORMATS[format];
  if (whole) yield await (await whole())(pieces as AsyncIterable<Document>);
  else yield* pieces as AsyncIterable<Text>;
}
