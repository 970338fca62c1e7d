import { resolve } from "node:path";
import { Command } from "commander";
import { inTrainingContext, type TrainingContextFlags, withTrainingContextOptions } from "./recipe-options.js";

const TREEBANK = /\.conllu(\.gz)?$/;

export function addTokenizerCommand(): Command {
  const command = new Command("add-tokenizer")
    .description("give a model folder a tokenizer, taught by the model's own network; it replaces any that is there")
    .argument("<dir>", "a model folder")
    .argument("[files...]", "raw text, best a few million characters, and any treebanks (*.conllu)")
    .option("--recipe <file>", "a YAML file that names them, under text and train")
    .option("--trust-remote-code", "run the code that comes with a model of an architecture of its own");
  return withTrainingContextOptions(command).action(
    async (folder: string, files: string[], { recipe: file, ...flags }: TrainingContextFlags & { recipe?: string }) => {
      if (!file === !files.length) command.error("error: give either files of text or --recipe");
      const { readRecipe } = await import("../train/recipe/recipe.js");
      const { addTokenizer } = await import("../train/pointwise/add-tokenizer.js");
      const [train, text] = [true, false].map((wanted) => files.filter((each) => TREEBANK.test(each) === wanted));
      const written = { ...(train.length && { train }), ...(text.length && { text }) };
      const recipe = file ? await readRecipe(file) : { written, folder: resolve() };
      await inTrainingContext(flags, async (context) => {
        await addTokenizer(folder, recipe, context);
        context.note(`${folder} has its tokenizer.`);
      });
    },
  );
}
