/** The library's `keywords`. */
import type { Document } from "../document/document.js";
import { Counts } from "./counts.js";
import { keywordLanguage, languageOfDocuments } from "./language.js";
import { nounsOf } from "./nouns.js";
import { type Keyword, rank } from "./ranking.js";

export interface KeywordOptions {
  /** Names each document's group. Each group then gets the words that tell it from the others. */
  by?(document: Document, index: number): string | number;
  /** Ranks the pairs of nouns that share sentences. */
  pairs?: boolean;
  /** Nouns and compounds to leave out, with their variants. */
  stopWords?: readonly string[];
  /** How many to give, for each group. The default is all. */
  top?: number;
  /** A code such as `ja`. The default is the language of the first documents. */
  language?: string;
}

/** The language is judged from this many characters. */
const OPENING = 2000;

export async function keywords(
  documents: Iterable<Document> | AsyncIterable<Document>,
  { by, pairs = false, stopWords, top, language: given }: KeywordOptions = {},
): Promise<Keyword[]> {
  const counts = new Counts(pairs);
  const held: { document: Document; group: string }[] = [];
  let code = given;
  let [index, characters] = [0, 0];

  async function countHeld(): ReturnType<typeof keywordLanguage> {
    code ??= languageOfDocuments(held.map(({ document }) => document));
    const language = await keywordLanguage(code);
    for (const { document, group } of held.splice(0)) {
      counts.startDocument(group);
      for (const nouns of nounsOf(document, language)) counts.addSentence(nouns);
    }
    return language;
  }

  for await (const document of documents) {
    const group = String(by?.(document, index++) ?? "").trim();
    if (document.sentences.length) held.push({ document, group });
    characters += document.text.length;
    if (characters >= OPENING && held.length) await countHeld();
  }
  return rank(counts, await countHeld(), { grouped: by !== undefined, top, stopWords });
}
