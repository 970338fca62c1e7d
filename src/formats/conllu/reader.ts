import type { Document, Sentence } from "../../document/document.js";
import { excerpt, KugiriError } from "../../document/errors.js";
import { treeProblem } from "../../document/heads.js";
import type { Token } from "../../document/tokens.js";
import type { DeclaredLayers } from "../declared-layer.js";
import { LINE_LIMIT, tooLong } from "../line-limit.js";
import { readLayers } from "./misc.js";
import { commentValue, placeInText, readSentence } from "./sentence.js";

export interface ConlluOptions {
  /** The name that errors give. */
  file?: string;
  /** Also refuse a sentence that is not one tree over the words of its `# text`, as training needs. */
  trees?: boolean;
  /** Receives the error of each invalid sentence, which is then skipped. Without it, the first is thrown. */
  onInvalid?: (error: KugiriError) => void;
}

export interface ConlluEntry {
  document: Document;
  /** The first line of the sentence, comments included. */
  line: number;
}

/**
 * One document for each sentence, from batches of lines. A block of comments alone is a sentence with no words,
 * unless `trees` refuses it.
 */
export async function* readConllu(
  layers: DeclaredLayers,
  lines: AsyncIterable<string[]> | Iterable<string[]>,
  options: ConlluOptions = {},
): AsyncGenerator<ConlluEntry> {
  const read = batchReader(layers, options);
  for await (const batch of lines) for (const entry of read(batch)) yield entry;
  yield* read([""]);
}

/** The documents that `readConllu` gives, from a whole text. */
export function fromConllu(layers: DeclaredLayers, text: string, options: ConlluOptions = {}): Document[] {
  const lines = `\n${text}\n\n`.split(/(?:\r\n?|\n)\ufeff*/).slice(1);
  return Array.from(batchReader(layers, options)(lines), ({ document }) => document);
}

function batchReader(
  layers: DeclaredLayers,
  { file, trees, onInvalid }: ConlluOptions,
): (batch: string[]) => Generator<ConlluEntry> {
  let rows: string[] = [];
  let size = 0;
  let count = 0;

  function readBlock(line: number): Document | undefined {
    try {
      const sentence = readSentence(rows, line);
      const { document, stray } = placeInText(sentence);
      if (trees) checkSentence(sentence, stray);
      readLayers(layers, sentence);
      return document;
    } catch (error) {
      if (!(error instanceof KugiriError)) throw error;
      if (!onInvalid) throw error.at({ file, line });
      onInvalid(error.at({ file, line }));
      return undefined;
    }
  }

  return function* (batch) {
    for (const row of batch) {
      count++;
      if (row.trimStart() !== "") {
        size += row.length;
        if (size > LINE_LIMIT) throw tooLong("sentence", { file, line: count - rows.length });
        rows.push(row);
      } else if (rows.length > 0) {
        const line = count - rows.length;
        const document = readBlock(line);
        rows = [];
        size = 0;
        if (document) yield { document, line };
      }
    }
  };
}

function checkSentence(sentence: Sentence, stray: Token | null | undefined): void {
  const problem = treeProblem(sentence.words) ?? textProblem(stray);
  if (!problem) return;
  const id = commentValue(sentence, "sent_id");
  const subject = id ? `sentence ${excerpt(id)}` : "this sentence";
  throw new KugiriError(`conllu-${problem.kind}`, `${subject} ${problem.reason}`);
}

export function textProblem(stray: Token | null | undefined): { kind: "text"; reason: string } | undefined {
  if (stray === undefined) return undefined;
  const where = stray ? `at word ${stray.words[0].id}, ${excerpt(stray.form)}` : "after the last word";
  const reason = `has a "# text" that differs from its tokens ${where}; the two must hold the same characters.`;
  return { kind: "text", reason };
}
