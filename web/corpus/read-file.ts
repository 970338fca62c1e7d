/** Opens CoNLL-U, kugiri's JSON or plain text. */
import type { Document } from "../../src/document/document.js";
import { KugiriError } from "../../src/document/errors.js";
import { fromJsonLine } from "../../src/formats/json.js";
import { betterModel } from "../../src/languages/language-hint.js";
import type { InputKind } from "../../src/search/input-kind.js";
import { isLanguageTag, languageOf } from "../languages.js";
import { linesOf } from "./file-text.js";
import { kindOfLines } from "./kind.js";
import { readTrees } from "./read-trees.js";
import type { Task } from "./task.js";

export const MAX_FILE_CHARACTERS = 1_000_000;
const SAMPLED_DOCUMENTS = 50;

/** Either trees, or a text to parse. */
export interface Contents {
  documents?: Document[];
  text?: string;
  /** The trees' language, if they state it or are plainly not in that of the chosen model. */
  lang?: string;
}

export async function readFile(file: File, model: string, task: Task, encoding?: string): Promise<Contents> {
  try {
    const lines = await linesOf(file, encoding);
    if (lines.every((line) => line.trim() === "")) {
      throw new KugiriError("empty-file", "this file is empty. Choose another.", { line: 1 });
    }
    const kind = kindOf(file.name, lines);
    if (kind === "text" || kind === "jsonl") return { text: plainText(kind === "text" ? lines : lines.map(textField)) };
    const records = kind === "json" && recordsOf(lines);
    if (records) return { text: plainText(records.map(({ text }) => text)) };
    const documents = await readTrees(kind, lines, file.name, task);
    return { documents, lang: languageOfTrees(documents, model) };
  } catch (error) {
    throw error instanceof KugiriError ? error.at({ file: file.name }) : error;
  }
}

function kindOf(name: string, lines: string[]): InputKind {
  if (/\.conllu?(\.gz)?$/i.test(name)) return "conllu";
  const kind = kindOfLines(lines);
  return kind === "text" && /\.jsonl?(\.gz)?$/i.test(name) ? "json" : kind;
}

/** The objects of a file that is one JSON value, if each has a text and none has a parse. */
function recordsOf(lines: string[]): { text: string }[] | undefined {
  if (lines.some((line) => /"sentences"\s*:\s*\[/.test(line))) return undefined;
  try {
    const records = [JSON.parse(lines.join("\n"))].flat();
    return records.length > 0 && records.every((each) => typeof each?.text === "string") ? records : undefined;
  } catch {
    // The reader of trees names the fault.
    return undefined;
  }
}

function textField(line: string, index: number): string {
  try {
    return line.trim() && fromJsonLine(line).text;
  } catch (error) {
    throw (error as KugiriError).at({ line: index + 1 });
  }
}

function plainText(lines: string[]): string {
  const text = lines.join("\n");
  if (text.length <= MAX_FILE_CHARACTERS) return text;
  const reason = `the viewer parses a file of at most ${MAX_FILE_CHARACTERS.toLocaleString("en")} characters.`;
  throw new KugiriError("file-too-large", `${reason} Run kugiri parse on it, and open the result.`);
}

/** The viewer writes `lang` into the JSON that it saves. */
function languageOfTrees(documents: (Document & { lang?: unknown })[], model: string): string | undefined {
  const [{ lang }] = documents;
  if (isLanguageTag(lang)) return lang;
  const sample = documents.slice(0, SAMPLED_DOCUMENTS).map(({ text }) => text);
  const better = betterModel(sample.join("\n"), model);
  return better && languageOf(better).tag;
}
