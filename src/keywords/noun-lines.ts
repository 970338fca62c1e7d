/** How the threads of `kugiri keywords` hand over the nouns that they found: a line of JSON for each document. */
import type { Document } from "../document/document.js";
import { keywordLanguage } from "./language.js";
import { type Noun, nounsOf } from "./nouns.js";

/** A long document comes in several lines, each with its id. */
export type NounLine = [id: string, sentences: Noun[][]];

export async function nounLineWriter(code: string): Promise<(document: Document, entry: { id: string }) => string[]> {
  const language = await keywordLanguage(code);
  return ({ sentences }, { id }) => {
    const line: NounLine = [id, sentences.map((sentence) => nounsOf(sentence, language))];
    return sentences.length ? [`${JSON.stringify(line)}\n`] : [];
  };
}
