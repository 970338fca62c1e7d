import { basename, extname, join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { inTrainingContext, type TrainingContextFlags, withTrainingContextOptions } from "./recipe-options.js";
import { show } from "./terminal.js";

function seedList(text: string): number[] {
  if (/^\d+(,\s*\d+)*$/.test(text.trim())) return text.split(",").map(Number);
  throw new InvalidArgumentError("Give whole numbers with commas between: 1,2,3.");
}

export function experimentCommand(): Command {
  const command = new Command("experiment")
    .description("train and score a grid of recipes; run it again to go on from the unfinished cells")
    .argument("<recipe>", "a YAML file")
    .option("--out <dir>", "for the models, table.md, results.json and plot.svg (default: in --work)")
    .option("--seeds <list>", "train every cell with each, as in 1,2,3, and report mean and spread", seedList)
    .option("--trust-remote-code", "run the code that comes with a model of another architecture");
  return withTrainingContextOptions(command).action(
    async (file: string, flags: TrainingContextFlags & { out?: string; seeds?: number[] }) => {
      const [{ experiment }, { readRecipe }] = await Promise.all([
        import("../train/experiment/experiment.js"),
        import("../train/recipe/recipe.js"),
      ]);
      const { out = join(flags.work, basename(file, extname(file))), seeds, ...rest } = flags;
      await inTrainingContext(rest, async (context) => {
        const recipe = await readRecipe(file);
        if (seeds) recipe.written.seeds = seeds;
        const table = await experiment(recipe, out, context);
        context.note(`Wrote table.md, results.json and plot.svg in ${out}.`);
        show(table);
      });
    },
  );
}
