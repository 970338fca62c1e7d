/** `POST /parse`. */
import type { Context } from "hono";
import { z } from "zod";
import { sizeOf } from "../batch/batches.js";
import { FORMATS, type Format, neededLayers } from "../batch/output.js";
import { ADDED_LAYERS, ROW_KINDS } from "../layers/layers.js";
import { TEXT_MODES } from "../model/drafts.js";
import { GRADES } from "../script/reading-level.js";
import { badRequest, readJson } from "./bodies.js";
import { send } from "./reply.js";
import type { Service } from "./service.js";

export const parseRequestSchema = z.strictObject({
  text: z.string().optional().describe("The text to parse. Give this or `texts`."),
  texts: z.array(z.string()).optional().describe("Several texts; the JSON reply is an array, in the same order."),
  model: z.string().optional().describe("A name from /models/index.json. The default is the first there."),
  input: z.enum(TEXT_MODES).default("text").describe("How each text is read, as `kugiri parse --input`."),
  add: z.array(z.enum(ADDED_LAYERS)).default([]).describe("Layers beyond the model's main ones."),
  format: z.enum(Object.keys(FORMATS) as Format[]).default("json"),
  rows: z.enum(ROW_KINDS).optional().describe("What each row of `csv` is. The default is `words`."),
  offsets: z.enum(["utf16", "codepoints"]).default("utf16").describe("What the offsets of JSON count."),
  lemma: z.enum(["lemma", "norm"]).default("lemma").describe("What CoNLL-U's LEMMA column holds."),
  grade: z.literal(GRADES).optional().describe("For `ruby`: the last year of school that the reader has finished."),
});

export async function parseRoute(context: Context, service: Service): Promise<Response> {
  const checked = parseRequestSchema.safeParse(await readJson(context.req.raw));
  if (!checked.success) {
    const [{ path, message }] = checked.error.issues;
    throw badRequest(`${path.length > 0 ? `"${path.join(".")}"` : "The body"} is wrong. ${message.slice(0, 300)}.`);
  }
  const { text, texts, model = service.names[0], input, add, format, rows, offsets, lemma, grade } = checked.data;
  if ((text === undefined) === (texts === undefined)) throw badRequest('Give either "text" or "texts".');
  if (grade && format !== "ruby") throw badRequest('"grade" needs "format": "ruby".');
  if (rows && format !== "csv") throw badRequest('"rows" is for tables. Add "format": "csv".');
  const { mediaType } = FORMATS[format];
  const layers = ADDED_LAYERS.filter((layer) => [...add, ...neededLayers(format, rows)].includes(layer));
  const conversion = { mode: input, format, rows, add: layers, offsets, lemma, grade };
  const parse = { texts: texts ?? [text as string], several: texts !== undefined, conversion };
  const characters = parse.texts.reduce((total, input) => total + sizeOf({ input }), 0);
  const reply = await service.answer(context, { model, characters, parse });
  return send(context, reply, format === "json" ? mediaType : `${mediaType}; charset=utf-8`);
}
