/** `kugiri/html`. Importing it loads the parser of HTML, so that calls which cannot wait take `input: "html"` too. */
import { badArgument } from "./checks/bad-argument.js";
import { rubyOptions } from "./checks/ruby-arguments.js";
import { Page } from "./formats/html/page.js";
import { pageOf, readPagesWith } from "./formats/html/pages.js";
import { toRuby } from "./formats/ruby.js";
import type { RubyOptions } from "./formats/ruby-spans.js";
import type { Tokenizer } from "./pointwise/tokenizer.js";

readPagesWith(Page);

/** A page or a fragment with ruby over its prose, and with all else as it was. */
export function addRuby(html: string, tokenizer: Tokenizer, options?: RubyOptions): string {
  if (typeof html !== "string") throw badArgument("addRuby", "html", [], "Give a string");
  if (typeof tokenizer?.tokenize !== "function" || "parse" in tokenizer) {
    throw badArgument("addRuby", "tokenizer", [], "Give an awaited loadTokenizer(), or a parser's awaited tokenizer()");
  }
  const { text, restore } = pageOf(html);
  return toRuby(restore({ text, sentences: tokenizer.sentences(text) }), rubyOptions("addRuby", options));
}
