/** What the commands that run recipes share. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import type { RecipeFile } from "../train/recipe/recipe.js";
import type { TrainingContext } from "../train/run/context.js";
import type { Output } from "../train/run/output.js";
import { positiveInteger, positiveNumber } from "./arguments.js";

export type TrainingContextFlags = Pick<TrainingContext, "work" | "corpora" | "python" | "trustRemoteCode">;
/** The other flags are recipe keys. */
export type RunFlags = TrainingContextFlags & Output & Record<string, unknown>;

export function withTrainingContextOptions(command: Command): Command {
  return command
    .option("--corpora <dir>", "where the recipe's corpus paths start (default: beside the recipe)")
    .option("--work <dir>", "keeps labelled text and the models that a recipe starts from", "kugiri-work")
    .option("--python <path>", "an interpreter that has the back end's packages");
}

export function withRunOptions(command: Command): Command {
  command
    .requiredOption("--out <dir>", "the model folder to make")
    .option("--steps <n>", "stop after this many gradient steps", positiveInteger)
    .option("--minutes <n>", "stop after this many minutes of gradient steps", positiveNumber)
    .option("--overwrite", "replace a finished model, or a run on other data")
    .option("--prepare-only", "only write the run folder, to train it on another machine")
    .option("--threads <n>", "cores to train on (default: all)", positiveInteger);
  return withTrainingContextOptions(command);
}

/** Reports on stderr for as long as `work` takes. */
export async function inTrainingContext(
  flags: TrainingContextFlags,
  work: (context: TrainingContext) => Promise<void>,
): Promise<void> {
  const reporter = (await import("./progress.js")).trainingReporter();
  try {
    await work({ ...flags, ...reporter });
  } finally {
    reporter.stop();
  }
}

export async function runRecipe(
  command: Command,
  file: string | undefined,
  { out, overwrite, prepareOnly, work, corpora, python, trustRemoteCode, ...keys }: RunFlags,
  run: (recipe: RecipeFile, output: Output, context: TrainingContext) => Promise<void>,
  next: string,
): Promise<void> {
  if (!file && !keys.train) command.error("error: give a recipe, or a corpus with --train");
  const { readRecipe, merged } = await import("../train/recipe/recipe.js");
  const recipe = file ? await readRecipe(file) : { written: {}, folder: resolve() };
  if (file) {
    // Paths on the command line start at the working folder, not at the recipe's.
    for (const key of ["train", "dev", "test"]) {
      const paths = keys[key] as string | string[] | undefined;
      if (paths) keys[key] = Array.isArray(paths) ? paths.map((path) => resolve(path)) : resolve(paths);
    }
    for (const key of ["from", "on", "backbone", ...(command.name() === "pretrain" ? ["tokenizer"] : [])]) {
      if (keys[key] && existsSync(keys[key] as string)) keys[key] = resolve(keys[key] as string);
    }
  }
  await inTrainingContext({ work, corpora, python, trustRemoteCode }, async (context) => {
    await run({ ...recipe, written: merged(recipe.written, keys) }, { out, overwrite, prepareOnly }, context);
    if (!prepareOnly) context.note(`Saved ${out}. Try it: ${next}`);
  });
}
