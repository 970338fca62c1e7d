/** The library's ruby with its arguments checked, without zod, as `kugiri/tokenizer` exports it too. */
import type { Document, Word } from "../document/document.js";
import * as ruby from "../formats/ruby.js";
import type { RubyOptions, RubySpan } from "../formats/ruby-spans.js";
import { GRADES } from "../script/reading-level.js";
import { badArgument } from "./bad-argument.js";
import { checkEachOption } from "./tokenizer-arguments.js";

/** `documents.map(toRuby)` passes an index for the options. */
export function rubyOptions(call: string, options: RubyOptions | undefined): RubyOptions | undefined {
  if (options === undefined || typeof options === "number") return undefined;
  const advice = `Give the last year of school that the reader has finished: ${GRADES.join(", ")}`;
  checkEachOption(call, options, { grade: [(value) => GRADES.some((grade) => grade === value), advice] });
  return options;
}

const areWords = (words: Word[] | undefined): boolean =>
  Array.isArray(words) &&
  words.every(
    (word) => typeof word?.form === "string" && word.start <= word.end && typeof (word.reading ?? "") === "string",
  );

/** The ruby of a document, or of a tokenizer's words: 食べる gives `{start: 0, end: 1, reading: "た"}`. */
export function rubySpans(parsed: Document | readonly Word[], options?: RubyOptions): RubySpan[] {
  const { text, sentences } = Object(parsed) as Document;
  const isDocument = typeof text === "string" && Array.isArray(sentences);
  if (isDocument ? !sentences.every((sentence) => areWords(sentence?.words)) : !areWords(parsed as Word[])) {
    throw badArgument("rubySpans", "parsed", [], "Give a document from an awaited parse(), or the words of tokenize()");
  }
  return ruby.rubySpans(parsed, rubyOptions("rubySpans", options));
}

export function toRuby(document: Document, options?: RubyOptions): string {
  return ruby.toRuby(document, rubyOptions("toRuby", options));
}
