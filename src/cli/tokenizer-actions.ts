import { existsSync, readdirSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { excerpt, KugiriError } from "../document/errors.js";
import { readHubModel, writeTokenizer } from "../io/hub.js";
import { readLines } from "../io/lines.js";
import { loadPart, partNames } from "../languages/parts.js";
import { hubTokenizer } from "../tokenizer/hub/hub-tokenizer.js";
import { inspectTokenizer } from "../tokenizer/hub/inspect.js";
import { checkScripts } from "../tokenizer/hub/scripts.js";
import { splitTokenizer } from "../tokenizer/hub/split.js";
import { trainTokenizer } from "../tokenizer/hub/train.js";
import { note, print, show } from "./terminal.js";
import { readCorpus } from "./tokenizer-corpus.js";

interface Output {
  out: string;
  overwrite?: boolean;
}

const figure = (count: number) => count.toLocaleString("en");

export async function inspect(source: string, treebank: string, { json }: { json?: boolean }): Promise<void> {
  const { documents, givenWords } = await readCorpus(treebank);
  const report = await inspectTokenizer(await hubTokenizer(await readHubModel(source)), documents, { givenWords });
  if (json) return print(`${JSON.stringify(report)}\n`);
  show(`Gold words       ${figure(report.words)}\n`);
  show(`Crossed          ${figure(report.crossed)} (${report.crossedShare.toFixed(2)}%)\n`);
  show(`Tokens per word  ${report.tokensPerWord.toFixed(2)}\n`);
  show(`Unknown tokens   ${figure(report.unknown)}\n`);
  if (report.worst.length > 0) show("\nTokens that cross words most often, with an example of the words:\n");
  for (const { piece, words, count } of report.worst) {
    show(`${figure(count).padStart(7)}  ${piece}  in  ${words.join(" | ")}\n`);
  }
  const advice = `Worth splitting: --script ${report.split.join(",")}`;
  show(`\n${report.split.length > 0 ? advice : "No script is worth splitting."}\n`);
}

export async function split(
  source: string,
  options: Output & { script: string[]; keepWords?: string; characters?: string },
): Promise<void> {
  checkScripts(options.script, "all");
  checkOutput(options);
  const treebank = options.keepWords === undefined ? undefined : (await readCorpus(options.keepWords)).documents;
  const { added, ...files } = await splitTokenizer(await readHubModel(source), {
    scripts: options.script,
    keepWords: treebank?.flatMap(({ sentences }) => sentences.flatMap(({ words }) => words.map(({ form }) => form))),
    texts: options.characters ? await readTexts(options.characters) : treebank?.map(({ text }) => text),
  });
  await writeTokenizer(options.out, files);
  const rows = added.map((token) => JSON.stringify(token)).join(",\n");
  await writeFile(join(options.out, "new_tokens.json"), `[\n${rows}\n]\n`);
  note(`Wrote ${options.out}, with ${figure(added.length)} new tokens (see new_tokens.json).`);
}

export async function train(
  files: string[],
  options: Output & { size?: number; width?: Record<string, number>; units?: string },
): Promise<void> {
  const { units: kind = "character" } = options;
  const kinds = partNames("units");
  if (!kinds.includes(kind)) {
    throw new KugiriError("invalid-option", `${excerpt(kind)} is not a unit. Use ${kinds.join(", ")}.`);
  }
  const units = await loadPart("units", kind);
  checkOutput(options);
  const texts: string[][] = [];
  for (const file of files.length > 0 ? files : ["-"]) texts.push(await readTexts(file));
  const trained = trainTokenizer(texts.flat(), { size: options.size, widths: options.width, units });
  await writeTokenizer(options.out, trained);
  note(`Wrote ${options.out}, with ${figure(Object.keys(trained.tokenizer.model.vocab).length)} tokens.`);
}

function checkOutput({ out, overwrite }: Output): void {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) throw new KugiriError("output-exists", `${out} is a file. Give --out a folder.`);
  if (overwrite || readdirSync(out).length === 0) return;
  throw new KugiriError("output-exists", `${out} is not empty. Choose another --out, or pass --overwrite.`);
}

/** The lines of a text file, or the sentences of a .conllu file. */
async function readTexts(file: string): Promise<string[]> {
  if (/\.conllu(\.gz)?$/i.test(file)) return (await readCorpus(file)).documents.map(({ text }) => text);
  const batches: string[][] = [];
  for await (const lines of readLines(file)) batches.push(lines);
  return batches.flat();
}
