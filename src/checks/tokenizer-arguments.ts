/** The arguments of `loadTokenizer` and `terms`, which a parser takes too. They are checked without zod, to keep the tokenizer small. */
import { badArgument, unknownOption } from "./bad-argument.js";

type Check = [passes: (value: unknown) => boolean, advice: string];

const callback: Check = [(value) => typeof value === "function", "Give a function"];

/** Those of every platform, so that one program can run on all. */
export const TOKENIZER_OPTIONS: Record<"dictionary" | "note" | "baseUrl" | "onProgress", Check> = {
  dictionary: [
    // A path is iterable too, and a packed dictionary has `lines`.
    (value) => Symbol.iterator in Object(value) || typeof Object(value).lines === "string",
    "Give a path, or a list of words and entries",
  ],
  note: callback,
  baseUrl: [(value) => typeof value === "string" || value instanceof URL, "Give a string or a URL"],
  onProgress: callback,
};

const isWords = (value: unknown): boolean => Array.isArray(value) && value.every((word) => typeof word === "string");

export const TERM_OPTIONS: Record<"stopWords" | "synonyms" | "ignoreDiacritics", Check> = {
  stopWords: [isWords, "Give a list of strings"],
  synonyms: [
    (value) => Array.isArray(value) && value.every(isWords),
    'Give a list of groups, such as [["スマホ", "スマートフォン"]]',
  ],
  ignoreDiacritics: [(value) => typeof value === "boolean", "Give true or false"],
};

export function checkModelName(call: string, model: unknown): void {
  if (typeof model !== "string")
    throw badArgument(call, "model", [], "Give the name of a ready model, or a model's folder");
}

export function checkLoadTokenizer(model: unknown, options: unknown): void {
  const call = "loadTokenizer";
  const isBytes = ArrayBuffer.isView(model) || model instanceof ArrayBuffer;
  if (typeof model !== "string" && (Object(model) !== model || Array.isArray(model) || isBytes)) {
    const files = 'or its files by their paths in that folder, as in { "model.json": bytes, … }';
    throw badArgument(call, "model", [], `Give the name of a ready model, a model's folder or its URL, ${files}`);
  }
  checkEachOption(call, options, TOKENIZER_OPTIONS);
}

export function checkTermOptions(options: unknown): void {
  checkEachOption("terms", options, TERM_OPTIONS);
}

export function checkEachOption(call: string, options: unknown, checks: Record<string, Check>): void {
  if (typeof options !== "object" || !options) throw badArgument(call, "options", [], "Give an object");
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(checks, key)) throw badArgument(call, "options", [], unknownOption(key, checks));
    const [passes, advice] = checks[key];
    if (value !== undefined && !passes(value)) throw badArgument(call, "options", [key], advice);
  }
}
