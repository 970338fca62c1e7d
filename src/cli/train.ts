import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Command, Option } from "commander";
import { TASKS } from "../tasks/methods.js";
import { positiveInteger, positiveNumber } from "./arguments.js";

interface Flags {
  out: string;
  work: string;
  corpora?: string;
  python?: string;
  overwrite?: boolean;
  prepareOnly?: boolean;
  trustRemoteCode?: boolean;
  /** The rest are recipe keys. */
  [key: string]: unknown;
}

export function trainCommand(): Command {
  return new Command("train")
    .description("train a model from a treebank, or by a recipe; run it again to resume")
    .argument("[recipe]", "a YAML file; the options below override its keys")
    .addOption(new Option("--task <task>", "what to learn (default: dependency)").choices(TASKS))
    .option("--method <name>", "how to learn it")
    .option("--backbone <name>", "builtin (the default), a Hugging Face model or its folder")
    .addOption(
      new Option("--tokenizer <which>", "a transformer's tokenizer (default: split if that helps)").choices([
        "split",
        "original",
      ]),
    )
    .option("--trust-remote-code", "run the code that comes with a model of another architecture")
    .option("--train <file>", "the training corpus")
    .option("--dev <file>", "the corpus that chooses the checkpoint")
    .option("--test <file>", "a corpus to score the finished model on")
    .requiredOption("--out <dir>", "the model folder to make")
    .option("--steps <n>", "stop after this many gradient steps", positiveInteger)
    .option("--minutes <n>", "stop after this many minutes of gradient steps", positiveNumber)
    .option("--from <model>", "start from this model's weights")
    .option("--skip-invalid", "leave out broken sentences, and count them")
    .option("--overwrite", "replace a finished model, or a run on other data")
    .option("--corpora <dir>", "where the recipe's corpus paths start (default: beside the recipe)")
    .option("--work <dir>", "keeps labelled text and the models that a recipe starts from", "kugiri-work")
    .option("--prepare-only", "only write the run folder, to train it on another machine")
    .option("--threads <n>", "cores to train on (default: all)", positiveInteger)
    .option("--python <path>", "an interpreter that has the back end's packages")
    .action(run);
}

async function run(file: string | undefined, flags: Flags, command: Command): Promise<void> {
  const { out, work, corpora, python, overwrite, prepareOnly, trustRemoteCode, ...keys } = flags;
  if (!file && !keys.train) command.error("error: give a recipe, or a corpus with --train");
  const [{ train }, { readRecipe }, { trainingReporter }] = await Promise.all([
    import("../train/train.js"),
    import("../train/recipe.js"),
    import("./progress.js"),
  ]);
  const recipe = file ? await readRecipe(file) : { written: {}, folder: resolve() };
  if (file) {
    // Paths on the command line start at the working folder, not at the recipe's.
    for (const key of ["train", "dev", "test"]) if (keys[key]) keys[key] = resolve(keys[key] as string);
    for (const key of ["from", "backbone"]) {
      if (keys[key] && existsSync(keys[key] as string)) keys[key] = resolve(keys[key] as string);
    }
  }
  const budgeted = keys.steps || keys.minutes;
  const kept = Object.entries(recipe.written).filter(([key]) => !(budgeted && /^(steps|epochs|minutes)$/.test(key)));
  const reporter = trainingReporter();
  try {
    const written = { ...Object.fromEntries(kept), ...keys };
    await train(
      { ...recipe, written },
      { out, overwrite, prepareOnly },
      { ...reporter, work, corpora, python, trustRemoteCode },
    );
  } finally {
    reporter.stop();
  }
  if (!prepareOnly) reporter.note(`Saved ${out}. Try it: kugiri parse --model ${out}`);
}
