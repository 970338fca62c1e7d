/** How the threads of `kugiri keywords` hand over the nouns that they found: a line of JSON for each document. */
import type { Document } from "../document/document.js";
import { keywordLanguage } from "./language.js";
import { type Noun, nounsOf } from "./nouns.js";

/** A long document comes in several lines, each with its id. */
export type NounLine = [id: string, sentences: Noun[][]];

export async function nounLineWriter(code: string): Promise<(document: Document, entry: { id: string }) => string[]> {
  const language = await keywordLanguage(code);
  return (document, { id }) => {
    const line: NounLine = [id, nounsOf(document, language)];
    return document.sentences.length ? [`${JSON.stringify(line)}\n`] : [];
  };
}
