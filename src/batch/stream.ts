/** `Parser.stream`. */

import { isIterable } from "../checks/argument.js";
import { badArgument } from "../checks/bad-argument.js";
import type { Document } from "../document/document.js";
import { readParagraphs } from "../formats/paragraphs.js";
import type { TextMode } from "../model/drafts.js";
import { asTheyArrive, type Item, type ParseAll, parseBatch } from "./batches.js";

type Lines = Iterable<string> | AsyncIterable<string>;

/** Each line, checked, as a batch of one. */
async function* oneByOne(lines: Lines): AsyncGenerator<string[]> {
  if (typeof lines !== "string" && !isIterable(lines)) throw badArgument("stream", "lines", [], "Give an iterable");
  for await (const line of typeof lines === "string" ? lines.split(/\r\n?|\n/) : lines) {
    if (typeof line !== "string") throw badArgument("stream", "lines", [], "Each line must be a string");
    yield [line];
  }
}

async function* itemsOf(lines: Lines, mode?: TextMode): AsyncGenerator<Item> {
  if (mode === "paragraphs") {
    for await (const blocks of readParagraphs(oneByOne(lines))) {
      for (const { text, line } of blocks) yield { input: text, place: { line } };
    }
  } else if (mode === "aozora" || mode === "html") {
    // The file is one text, as its markup spans lines.
    const all: string[] = [];
    for await (const [line] of oneByOne(lines)) all.push(line);
    if (all.length > 0) yield { input: all.join("\n"), place: {} };
  } else {
    let line = 0;
    for await (const [input] of oneByOne(lines)) yield { input, place: { line: ++line } };
  }
}

/** One document for each line, or for each block of lines if `input` is `paragraphs`, as they arrive. */
export async function* parseLines(
  lines: Lines,
  { input, signal }: { input?: TextMode; signal?: AbortSignal },
  parseAll: ParseAll,
): AsyncGenerator<Document> {
  for await (const batch of asTheyArrive(itemsOf(lines, input))) {
    for await (const document of parseBatch(batch, parseAll)) {
      signal?.throwIfAborted();
      yield document;
    }
  }
}
