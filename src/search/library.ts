/** Searching, as the library offers it. The matcher and its regular expressions load at the first search. */
import { z } from "zod";
import { checkArgument, isIterable } from "../checks/argument.js";
import { badArgument } from "../checks/bad-argument.js";
import type { Document } from "../document/document.js";
import { FieldColumns, namesIn } from "../formats/csv/field-columns.js";
import { concordanceLine } from "./concordance.js";
import { matchHeader, matchRow } from "./csv.js";
import { type Count, type Match, type SearchEntry, type SearchInput, withoutMarkup } from "./match.js";

export type { Count, Match, SearchEntry, SearchInput } from "./match.js";

/** Each match of a Grew-match pattern, as the documents arrive. */
export async function* search(pattern: string, documents: SearchInput): AsyncGenerator<Match> {
  checkArgument("search", "pattern", pattern, z.string());
  const { readPattern } = await import("./syntax.js");
  const { matchesBySentence } = await import("./search.js");
  for await (const matches of matchesBySentence(readPattern(pattern), entriesOf("search", documents))) yield* matches;
}

/** How often each value of `key`, such as `O.lemma`, occurs in the matches. The commonest comes first. */
export async function countMatches(pattern: string, documents: SearchInput, key: string): Promise<Count[]> {
  checkArgument("countMatches", "pattern", pattern, z.string());
  checkArgument("countMatches", "key", key, z.string());
  const { readKeys, readPattern } = await import("./syntax.js");
  const { frequencies, matchesBySentence } = await import("./search.js");
  const read = readPattern(pattern);
  return frequencies(readKeys(key, read.nodes), matchesBySentence(read, entriesOf("countMatches", documents)));
}

/** A line for each match, with the matched words in brackets and the first of them in the same column. */
export function toConcordance(matches: Match | Match[]): string {
  return listOf("toConcordance", matches)
    .map((match) => concordanceLine(match))
    .join("");
}

/** A header and a row for each match of one pattern. No cell can become a formula. */
export function matchesToCsv(matches: Match[]): string {
  const list = listOf("matchesToCsv", matches);
  const fields = new FieldColumns({ names: namesIn(list.map(({ source }) => source)) });
  return matchHeader(Object.keys(list[0]?.nodes ?? {}), fields) + list.map((match) => matchRow(match, fields)).join("");
}

function listOf(call: string, matches: Match | Match[]): Match[] {
  const list = [matches].flat();
  if (list.every((match) => match?.nodes && match.sentence && match.document)) return list.map(withoutMarkup);
  throw badArgument(call, "matches", [], "Give a match that search() gave, or a list of them");
}

async function* entriesOf(call: string, input: SearchInput): AsyncGenerator<SearchEntry> {
  const { checkDocument } = await import("./json-reader.js");
  let index = 0;
  for await (const item of (isIterable(input) ? input : [input]) as AsyncIterable<Document | SearchEntry>) {
    const entry = (item as SearchEntry)?.document ? (item as SearchEntry) : { document: item as Document };
    checkDocument(call, `documents[${index++}]`, entry.document);
    yield entry;
  }
}
