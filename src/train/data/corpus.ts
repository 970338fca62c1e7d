/** The files that a recipe's corpora stand for. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { basename, extname, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { KugiriError } from "../../document/errors.js";
import { readLines, readText } from "../../io/lines.js";
import { findPython, pythonMissing } from "../../runtime/node/python.js";
import { cached, entryPath, hashFile, keyOf } from "../cache.js";
import type { Corpus, HeldOutCorpus, RecipeFile } from "../recipe/recipe.js";
import type { TrainingContext } from "../run/context.js";
import { programFiles } from "./imports.js";
import type { CorpusFiles } from "./reading.js";

export function corpusPath(path: string, recipe: RecipeFile, context: TrainingContext): string {
  return recipe.file ? resolve(context.corpora ?? recipe.folder, path) : path;
}

/** The key of the files and programs that the corpora are made of. */
export async function corporaKey(corpora: Corpus[], recipe: RecipeFile, context: TrainingContext): Promise<string> {
  const parts = [];
  for (const { files, labeller, args, packages } of corpora) {
    const paths = files.map((file) => corpusPath(file, recipe, context));
    if (labeller) paths.push(...programFiles(resolve(recipe.folder, labeller)));
    parts.push([await Promise.all(paths.map(hashFile)), args, packages]);
  }
  return keyOf(parts);
}

/** The files to read, repeats included. A labeller's output is cached. */
export async function corpusFiles(corpora: Corpus[], recipe: RecipeFile, context: TrainingContext): Promise<string[]> {
  const all: string[] = [];
  for (const corpus of corpora) {
    const { labeller, files, repeat } = corpus;
    const read = labeller ? [await label(corpus, labeller, recipe, context)] : files;
    for (let time = 0; time < repeat; time++) all.push(...read.map((file) => corpusPath(file, recipe, context)));
  }
  return all;
}

/** The text of the corpora, one after another. */
export async function readCorpora(corpora: Corpus[], recipe: RecipeFile, context: TrainingContext): Promise<string> {
  const files = await corpusFiles(corpora, recipe, context);
  return (await Promise.all(files.map((file) => readText(file)))).join("\n");
}

export async function heldOutCorpora(
  corpora: HeldOutCorpus[],
  recipe: RecipeFile,
  context: TrainingContext,
): Promise<CorpusFiles[]> {
  const all: CorpusFiles[] = [];
  for (const corpus of corpora) {
    all.push({ files: await corpusFiles([{ ...corpus, repeat: 1 }], recipe, context), rules: corpus.rules, repeat: 1 });
  }
  return all;
}

async function label(corpus: Corpus, labeller: string, recipe: RecipeFile, context: TrainingContext): Promise<string> {
  const entry = entryPath(context, basename(labeller, extname(labeller)), await corporaKey([corpus], recipe, context));
  return cached(entry, (output) => runLabeller({ ...corpus, labeller }, output, recipe, context));
}

async function runLabeller(
  corpus: Corpus & { labeller: string },
  output: string,
  recipe: RecipeFile,
  context: TrainingContext,
): Promise<void> {
  const { labeller } = corpus;
  context.note(`Running the labeller ${labeller}.`);
  const command = labeller.endsWith(".py") ? await findPython(context, corpus.packages) : process.execPath;
  const child = spawn(command, [resolve(recipe.folder, labeller), ...corpus.args], {
    stdio: ["pipe", "pipe", "inherit"],
    env: { ...process.env, PYTHONUTF8: "1" },
  });
  const closed = once(child, "close").catch(() => Promise.reject(pythonMissing(command)));
  async function* input(): AsyncGenerator<string> {
    for (const file of corpus.files) {
      for await (const lines of readLines(corpusPath(file, recipe, context))) yield `${lines.join("\n")}\n`;
    }
  }
  // A labeller may stop reading once it has enough, so only a fault in the files counts as one in feeding it.
  const fed = pipeline(input(), child.stdin).catch((error) => error instanceof KugiriError && Promise.reject(error));
  const [[status]] = await Promise.all([closed, fed, pipeline(child.stdout, createWriteStream(output))]);
  if (status !== 0) {
    const needs = corpus.packages.length ? ` It needs: ${command} -m pip install ${corpus.packages.join(" ")}` : "";
    throw new KugiriError("labeller-failed", `The labeller ${labeller} failed.${needs}`, { file: recipe.file });
  }
}
