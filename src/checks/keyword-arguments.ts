/** The library's `keywords` with its arguments checked. Its code loads at the first call. */
import { z } from "zod";
import type { Document } from "../document/document.js";
import type { KeywordOptions } from "../keywords/keywords.js";
import type { Keyword } from "../keywords/ranking.js";
import { callbackSchema, checkArgument, isIterable, optionsSchema } from "./argument.js";
import { badArgument } from "./bad-argument.js";

type Documents = Iterable<Document> | AsyncIterable<Document>;

function isParsed(document: Document | undefined): boolean {
  const { text, sentences } = Object(document) as Document;
  return (
    typeof text === "string" &&
    Array.isArray(sentences) &&
    sentences.every((each) => Array.isArray(each?.words) && each.words.every((word) => typeof word?.form === "string"))
  );
}

async function* eachChecked(documents: Documents): AsyncGenerator<Document> {
  let index = 0;
  for await (const document of documents) {
    if (!isParsed(document)) throw badArgument("keywords", "documents", [index], "Give what an awaited parse() gives");
    index++;
    yield document;
  }
}

/** The nouns and compounds of parsed documents, the most telling first. It keeps no document that it has counted. */
export async function keywords(documents: Document | Documents, options?: KeywordOptions): Promise<Keyword[]> {
  const schema = optionsSchema({
    by: callbackSchema(),
    pairs: z.boolean(),
    stopWords: z.array(z.string()),
    top: z.int().positive(),
    language: z.string(),
  });
  checkArgument("keywords", "options", options, schema);
  const all = (isIterable(documents) ? documents : [documents]) as Documents;
  return (await import("../keywords/keywords.js")).keywords(eachChecked(all), options);
}
