/** The gold words that `kugiri tokenizer` measures a tokenizer against. */
import type { Document } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import { readBrackets } from "../formats/brackets/reader.js";
import { readConllu } from "../formats/conllu/reader.js";
import { NO_WORD } from "../formats/roles/props.js";
import { readRoles } from "../formats/roles/reader.js";
import { readLines, readText } from "../io/lines.js";
import { DECLARATIONS, declarationOf, type Layer } from "../layers/layers.js";
import type { InspectOptions } from "../tokenizer/hub/inspect.js";
import { extensionOf } from "./eval-files.js";

export interface Corpus extends InspectOptions {
  documents: Document[];
}

/** Trees and roles are told by the extensions that `kugiri eval` knows. Any other file is CoNLL-U. */
export async function readCorpus(file: string): Promise<Corpus> {
  const holds = (layer: Layer): boolean => declarationOf(layer).scorer?.extensions.includes(extensionOf(file)) ?? false;
  const givenWords = holds("roles");
  // A JSON array on one line may be longer than `readLines` allows.
  const entries = givenWords
    ? readRoles([(await readText(file)).split("\n")], { file })
    : (holds("phrases") ? readBrackets : readConllu.bind(null, DECLARATIONS))(readLines(file), { file });
  const documents: Document[] = [];
  for await (const { document } of entries) {
    // A role file repeats a sentence for each of its predicates.
    if (!givenWords || document.text !== documents.at(-1)?.text) documents.push(document);
  }
  const hasWords = ({ sentences }: Document): boolean =>
    sentences.some(({ words }) => words.some(({ form }) => form !== NO_WORD));
  if (documents.some(hasWords)) return { documents, givenWords };
  throw new KugiriError("no-text", "this corpus has no words. Give a file that has them.", { file });
}
