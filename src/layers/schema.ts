/** The schema of a document, with the fields of every layer. */
import { z } from "zod";
import type { LayerSchema, SchemaMakers } from "./declaration.js";
import { DECLARATIONS } from "./layers.js";

export type DocumentSchemas = Record<"Document" | "Sentence" | "Word", z.ZodType>;

const MAKERS: SchemaMakers = {
  array: z.array,
  boolean: z.boolean,
  enum: z.enum,
  int: z.int,
  number: z.number,
  object: z.object,
  record: z.record,
  string: z.string,
};

/** Those, and the schemas that the layers name. */
export function documentSchemas(): DocumentSchemas {
  const layers = DECLARATIONS.map(({ schema }) => schema(MAKERS));
  const declared = (part: keyof LayerSchema): Record<string, z.ZodType> =>
    Object.assign({}, ...layers.map((layer) => layer[part]));
  const span = { start: z.int(), end: z.int() };
  const word = z.object({ id: z.int(), form: z.string(), ...span, ...declared("word") });
  const prose = z.string().optional().describe("In a page of HTML: the sentence without its markup.");
  const sentence = z.object({ ...span, words: z.array(word), prose, ...declared("sentence") });
  const document = z.object({ text: z.string(), sentences: z.array(sentence) });
  return { Document: document, Sentence: sentence, Word: word, ...declared("named") };
}
