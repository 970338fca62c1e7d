import { Command, Option } from "commander";
import { TASKS } from "../layers/layers.js";
import { positiveInteger } from "./arguments.js";
import { type RunFlags, runRecipe, withRunOptions } from "./recipe-options.js";

/** As maps, these switches keep the settings that a recipe has under them. */
function withMaps({ freeze, layers, lora, ...flags }: RunFlags): RunFlags {
  if (freeze || layers) flags.freeze = layers ? { layers } : {};
  if (lora) flags.lora = {};
  return flags;
}

export function trainCommand(): Command {
  const tokenizer = new Option("--tokenizer <which>", "a transformer's tokenizer (default: split, if that helps)");
  const command = new Command("train")
    .description("train a model from a treebank, or by a recipe; run it again to resume")
    .argument("[recipe]", "a YAML file; the options below override its keys")
    .addOption(new Option("--task <task>", "what to learn (default: dependency)").choices(TASKS))
    .option("--method <name>", "how to learn it")
    .option("--backbone <name>", "builtin (the default), a Hugging Face model or its folder")
    .option("--freeze", "train only the layers on top of the transformer, or of the encoder of --from")
    .option("--layers <n>", "freeze, and run this many of the transformer's layers (default: 3/4)", positiveInteger)
    .option("--lora", "train adapters in place of the transformer's weights")
    .addOption(tokenizer.choices(["split", "original"]))
    .option("--trust-remote-code", "run the code that comes with a model of an architecture of its own")
    .option("--train <file>", "the training corpus")
    .option("--dev <file>", "the corpus that chooses the checkpoint")
    .option("--test <file>", "a corpus to score the finished model on")
    .option("--from <model>", "start from this model's weights")
    .option("--on <model>", "read this model's encoder, and join that model as one more layer")
    .addOption(new Option("--clock <clock>", "what --minutes counts (default: wall)").choices(["wall", "cpu"]))
    .option("--skip-invalid", "leave out broken sentences, and count them");
  return withRunOptions(command).action(async (file: string | undefined, flags: RunFlags) => {
    const { train } = await import("../train/train.js");
    await runRecipe(command, file, withMaps(flags), train, `kugiri parse --model ${flags.out}`);
  });
}
