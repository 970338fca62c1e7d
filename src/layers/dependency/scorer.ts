/** `kugiri eval` for CoNLL-U. */
import type { Document } from "../../document/document.js";
import { tallyDependencies } from "../../eval/conll18.js";
import { scoreTable } from "../../eval/table.js";
import { readConllu } from "../../formats/conllu/reader.js";
import type { Report, ScoredFile } from "../declaration.js";

export async function evalDependencies(gold: ScoredFile, system: ScoredFile): Promise<Report> {
  const { scores: json, tallies } = tallyDependencies(await read(gold), await read(system));
  return { json, tallies, text: scoreTable("Metric", Object.entries(json), 10) };
}

async function read(file: ScoredFile): Promise<Document[]> {
  const documents: Document[] = [];
  for await (const { document } of readConllu(file.lines(), { file: file.name })) documents.push(document);
  return documents;
}
