import { basename, extname, join } from "node:path";
import { Command } from "commander";
import { inWorkshop, type WorkshopFlags, withWorkshopOptions } from "./recipe-options.js";

export function experimentCommand(): Command {
  const command = new Command("experiment")
    .description("train and score a grid of recipes; run it again to go on from the unfinished cells")
    .argument("<recipe>", "a YAML file")
    .option("--out <dir>", "for the models, table.md, results.json and plot.svg (default: in --work)")
    .option("--trust-remote-code", "run the code that comes with a model of another architecture");
  return withWorkshopOptions(command).action(async (file: string, flags: WorkshopFlags & { out?: string }) => {
    const [{ experiment }, { readRecipe }] = await Promise.all([
      import("../train/experiment.js"),
      import("../train/recipe.js"),
    ]);
    const { out = join(flags.work, basename(file, extname(file))), ...rest } = flags;
    await inWorkshop(rest, async (workshop) => {
      const table = await experiment(await readRecipe(file), out, workshop);
      workshop.note(`Wrote table.md, results.json and plot.svg in ${out}.`);
      process.stdout.write(table);
    });
  });
}
