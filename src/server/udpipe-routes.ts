/** UDPipe's REST calls `/models` and `/process`. */
import type { Context } from "hono";
import { excerpt } from "../document/errors.js";
import { badRequest, readParameters } from "./bodies.js";
import { send } from "./reply.js";
import type { Service } from "./service.js";
import { READERS, WRITERS } from "./udpipe-formats.js";

export const TOKENIZER_OPTIONS = ["normalized_spaces", "presegmented", "ranges"];

/** How UDPipe's model names begin, and the ready model for each. The first that fits decides. */
const LANGUAGES: [RegExp, string][] = [
  [/^(japanese-|ja_)gsdluw\b/, "ja-luw"],
  [/^(japanese|jpn|ja_gsd)\b/, "ja"],
  [/^(classical_chinese|lzh_kyoto)\b/, "lzh"],
  [/^(chinese|zho|chi|zh_gsd|zh_gsdsimp)\b/, "zh"],
  [/^(thai|tha|th_tud)\b/, "th"],
  [/^(vietnamese|vie|vi_vtb)\b/, "vi"],
];

export function modelsRoute(context: Context, { names, sources }: Service): Response {
  const models = Array.from(sources, ([name, { manifest }]) => {
    const parses = manifest.components[0].layers.includes("dependency");
    return [name, ["tokenizer", "tagger", ...(parses ? ["parser"] : [])]];
  });
  return context.json({ models: Object.fromEntries(models), default_model: names[0] });
}

export async function processRoute(context: Context, service: Service): Promise<Response> {
  const parameters = await readParameters(context.req.raw);
  const data = parameters.get("data")?.replace(/^\ufeff/, "");
  if (data === undefined) throw badRequest('The parameter "data" is required.');
  const model = modelFor(parameters.get("model") || service.names[0], service.names);
  const manifest = service.manifest(model);
  const output = choose(WRITERS, "output", parameters);
  const isAsked = (step: string): boolean => (parameters.get(step) ?? "none") !== "none";
  const steps = { tagger: isAsked("tagger"), parser: isAsked("parser") };
  if (steps.parser && !manifest.components[0].layers.includes("dependency")) {
    throw badRequest(`The model ${model} has no dependency parser. Leave out "parser", or choose another model.`);
  }

  const tokenizer = parameters.get("tokenizer");
  const input = tokenizer === undefined ? choose(READERS, "input", parameters) : tokenizerOptions(tokenizer);
  const udpipe = { data, steps, input, output };
  const reply = await service.answer(context, { model, characters: 1 + data.length, udpipe });
  return send(context, reply, "application/json");
}

function modelFor(asked: string, names: string[]): string {
  const alias = LANGUAGES.find(([pattern]) => pattern.test(asked))?.[1];
  return alias && names.includes(alias) && !names.includes(asked) ? alias : asked;
}

function choose<Name extends string>(
  formats: Record<Name, unknown>,
  parameter: string,
  parameters: Map<string, string>,
): Name {
  const name = (parameters.get(parameter) || "conllu").replace(/^conllu=v2$/, "conllu");
  if (Object.hasOwn(formats, name)) return name as Name;
  throw badRequest(
    `There is no ${parameter} format ${excerpt(name)}. Choose from: ${Object.keys(formats).join(", ")}.`,
  );
}

function tokenizerOptions(value: string): Set<string> {
  const options = value.split(";").map((option) => option.split("=")[0].trim());
  const unknown = options.find((option) => option && !TOKENIZER_OPTIONS.includes(option));
  if (unknown === undefined) return new Set(options);
  throw badRequest(`There is no tokenizer option ${excerpt(unknown)}. Choose from: ${TOKENIZER_OPTIONS.join(", ")}.`);
}
