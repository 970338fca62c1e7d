/** What `kugiri/tokenizer` exports on every platform. */
export { rubySpans } from "./checks/ruby-arguments.js";
export type { DictionaryEntry } from "./document/dictionary-entry.js";
export type { Multiword, Sentence, Word } from "./document/document.js";
export { KugiriError } from "./document/errors.js";
export type { RubyOptions, RubySpan } from "./formats/ruby-spans.js";
export type { GivenFiles } from "./model/web/given-files.js";
export type { Progress } from "./model/web/site.js";
export type { Tokenizer } from "./pointwise/tokenizer.js";
export type { TermOptions } from "./segment/terms.js";
