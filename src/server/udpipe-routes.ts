/** UDPipe's REST calls `/models` and `/process`. */
import type { Context } from "hono";
import type { Document, Word } from "../document/document.js";
import { excerpt } from "../document/errors.js";
import { badRequest, readParameters } from "./bodies.js";
import type { Service } from "./service.js";
import { READERS, WRITERS, withTokenizerMarkup } from "./udpipe-formats.js";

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
  const { signal } = context.req.raw;
  const parameters = await readParameters(context.req.raw);
  const data = parameters.get("data")?.replace(/^\ufeff/, "");
  if (data === undefined) throw badRequest('The parameter "data" is required.');
  const model = modelFor(parameters.get("model") || service.names[0], service.names);
  const { manifest } = service.parser(model);
  const write = choose(WRITERS, "output", parameters);
  const steps = { tagger: parameters.has("tagger"), parser: parameters.has("parser") };
  if (steps.parser && !manifest.components[0].layers.includes("dependency")) {
    throw badRequest(`The model ${model} has no dependency parser. Leave out "parser", or choose another model.`);
  }

  let documents: Document[];
  if (parameters.has("tokenizer")) {
    const options = tokenizerOptions(parameters.get("tokenizer") as string);
    const input = options.has("presegmented") ? "lines" : "paragraphs";
    const [parsed] = await service.parse(model, [data], { input, signal });
    documents = [withTokenizerMarkup(merge(withWords(parsed, bare), parsed, steps), options)];
  } else {
    documents = choose(READERS, "input", parameters)(data);
    if (steps.tagger || steps.parser) {
      const worded = documents.filter(({ sentences }) => sentences[0].words.length > 0);
      const parsed = (await service.parse(model, worded, { signal })).reverse();
      const next = (given: Document): Document => merge(given, parsed.pop() as Document, steps);
      documents = documents.map((given) => (given.sentences[0].words.length > 0 ? next(given) : given));
    }
  }
  const result = documents.map((document, index) => write(document, `${index + 1}`)).join("");
  return context.json({ model, acknowledgements: manifest.credits.flatMap(({ url }) => url ?? []), result });
}

function modelFor(asked: string, names: string[]): string {
  const alias = LANGUAGES.find(([pattern]) => pattern.test(asked))?.[1];
  return alias && names.includes(alias) && !names.includes(asked) ? alias : asked;
}

function choose<Value>(formats: Record<string, Value>, parameter: string, parameters: Map<string, string>): Value {
  const name = (parameters.get(parameter) || "conllu").replace(/^conllu=v2$/, "conllu");
  if (Object.hasOwn(formats, name)) return formats[name];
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

function bare({ id, form, start, end }: Word): Word {
  return { id, form, start, end, feats: {} };
}

function withWords({ text, sentences }: Document, change: (word: Word, sentence: number) => Word): Document {
  return {
    text,
    sentences: sentences.map((sentence, index) => ({
      ...sentence,
      words: sentence.words.map((word) => change(word, index)),
    })),
  };
}

/** As in UDPipe, the columns of a step that was not asked for stay as they came. */
function merge(given: Document, parsed: Document, steps: { tagger: boolean; parser: boolean }): Document {
  return withWords(given, (word, sentence) => {
    const { lemma, upos, xpos, feats, head, deprel } = parsed.sentences[sentence].words[word.id - 1];
    return { ...word, ...(steps.tagger && { lemma, upos, xpos, feats }), ...(steps.parser && { head, deprel }) };
  });
}
