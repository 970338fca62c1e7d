/** Reads pages for code that cannot wait, once the parser of HTML has been loaded. This file does not import it. */
import type { Document } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import type { Page } from "./page.js";

let Reader: typeof Page | undefined;
/** A page is asked for again when it is written, and a long one for each of its parts. */
let last: Page | undefined;

export function readPagesWith(reader: typeof Page): void {
  Reader = reader;
}

export function pageOf(html: string): Page {
  if (!Reader) {
    throw new KugiriError("html-not-loaded", 'This call cannot wait for the parser of HTML. Import "kugiri/html".');
  }
  if (last?.html !== html) last = new Reader(html);
  return last;
}

/** Sentences that were taken out of their document, as those of a stream or of JSON are, tell it by their `prose`. */
export function isPage({ markup, sentences }: Document): boolean {
  return markup === "html" || sentences?.[0]?.prose !== undefined;
}
