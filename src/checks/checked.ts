/** Wraps the library's plain functions, so that a wrong argument gives a `KugiriError` that names it. */
import { z } from "zod";
import type { Document } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import { ROW_KINDS } from "../layers/layers.js";
import { documentSchemas } from "../layers/schema.js";
import { callbackSchema, checkArgument, isIterable, optionsSchema } from "./argument.js";
import { badArgument } from "./bad-argument.js";
import { checkInput } from "./parser-arguments.js";

type Kind =
  | "text"
  | "file"
  | "lines"
  | "document"
  | "documents"
  | "oneOrMore"
  | "locate"
  | `${"lines" | "file" | "evalb"}Options`
  | `${"conllu" | "csv" | "tree" | "roles"}Reader`
  | `${"conllu" | "csv" | "json" | "roles" | "svg"}Writer`;

function makeSchemas(): Record<Kind, z.ZodType> {
  const error = "Give one document, as an awaited parse() gives";
  const document = z.object(
    { text: z.string({ error }), sentences: z.custom(Array.isArray, "Give a list") },
    { error },
  );
  const documents = z.array(document, { error: "Give a list of documents" });
  const part = z.object({ before: z.int(), next: z.int().optional() });
  const offsets = z.enum(["utf16", "codepoints"]);
  const reader = { file: z.string(), onInvalid: callbackSchema() };
  // `documents.map(toConllu)` passes an index for the options.
  const options = (shape: Record<string, z.ZodType>): z.ZodType =>
    z.preprocess((value) => (typeof value === "number" ? undefined : value), optionsSchema(shape));
  const labels = z.array(z.string());
  const pairs = z.array(z.tuple([z.string(), z.string()]));
  const parameters = z.object({
    labelled: z.boolean(),
    cutoff: z.number(),
    deleted: labels,
    deletedForLength: labels,
    equalLabels: pairs,
    equalWords: pairs,
  });
  return {
    text: z.string(),
    file: z.string().optional(),
    lines: z.custom(isIterable, "Give batches of lines, as readLines() does"),
    document,
    documents,
    oneOrMore: z.preprocess((value) => [value].flat(), documents),
    locate: callbackSchema().optional(),
    linesOptions: options({ encoding: z.string() }),
    fileOptions: options({ file: z.string() }),
    conlluReader: options({ ...reader, trees: z.boolean() }),
    csvReader: options({ column: z.string(), file: z.string(), note: callbackSchema() }),
    treeReader: options(reader),
    rolesReader: options({ ...reader, answers: z.boolean() }),
    conlluWriter: options({ id: z.string(), lemma: z.enum(["lemma", "norm"]), nfc: z.boolean(), part }),
    csvWriter: options({ rows: z.enum(ROW_KINDS), fields: z.array(z.record(z.string(), z.unknown())), offsets }),
    jsonWriter: options({ offsets, source: z.string(), part }),
    rolesWriter: options({ id: z.string(), source: z.string(), part }),
    svgWriter: options({ lang: z.string(), tree: z.enum(["words", "bunsetsu"]) }),
    evalbOptions: options({ parameters, byCharacters: z.boolean(), locate: callbackSchema() }),
  };
}

/** Made at the first call, so that importing the library does not wait for them. */
let schemas: Record<Kind, z.ZodType> | undefined;

/**
 * `run`, with each of its `parameters` checked to be of its kind. A document's sentences are looked into only if `run`
 * fails, so a sound one costs nothing.
 */
// @__NO_SIDE_EFFECTS__
export function checked<Run extends (...values: never[]) => unknown>(
  call: string,
  run: Run,
  parameters: Record<string, Kind>,
): Run {
  const kinds = Object.entries(parameters);
  return ((...values) => {
    schemas ??= makeSchemas();
    for (const [index, [name, kind]] of kinds.entries()) checkArgument(call, name, values[index], schemas[kind]);
    try {
      return run(...values);
    } catch (error) {
      if (error instanceof KugiriError) throw error;
      for (const [index, [name, kind]] of kinds.entries()) {
        if (kind !== "document" && kind !== "documents" && kind !== "oneOrMore") continue;
        const value = values[index] as Document | Document[];
        if (!Array.isArray(value)) checkDocument(call, name, value);
        else for (const [at, each] of value.entries()) checkDocument(call, `${name}[${at}]`, each);
      }
      throw error;
    }
  }) as Run;
}

function checkDocument(call: string, name: string, document: Document): void {
  try {
    checkArgument(call, name, document, documentSchemas().Document);
  } catch (error) {
    throw error instanceof RangeError ? badArgument(call, name, [], "It is nested too deeply") : error;
  }
  checkInput(call, name, document);
  for (const [at, { words }] of document.sentences.entries()) {
    const index = words.findIndex(({ head = 0 }) => head < 0 || head > words.length);
    if (index >= 0) throw badArgument(call, name, ["sentences", at, "words", index, "head"], "No word has that id");
  }
}
