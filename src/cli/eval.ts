import { Command, InvalidArgumentError } from "commander";
import { DECLARATIONS } from "../layers/layers.js";
import { positiveInteger } from "./arguments.js";
import type { ComparisonFlags } from "./eval-comparison.js";
import { show } from "./terminal.js";

type Flags = ComparisonFlags & { json?: boolean };

function sampleCount(text: string): number {
  const count = positiveInteger(text);
  if (count >= 100 && count <= 1_000_000) return count;
  throw new InvalidArgumentError("It must be from 100 to 1000000.");
}

export function evalCommand(): Command {
  const extensions = new Set(DECLARATIONS.flatMap(({ scorer }) => (scorer ? [`.${scorer.extensions[0]}`] : [])));
  return new Command("eval")
    .description("score a parse against a gold file, or compare two; the extension tells the kind")
    .argument("<gold>", `a file that ends in one of ${[...extensions].join(", ")}`)
    .argument("<system>", "the file to score, or - for stdin")
    .argument("[other]", "a second system, to compare with the first by a paired bootstrap")
    .option("--json", "print JSON")
    .option("--encoding <name>", "of both files, such as shift_jis (default: utf-8)")
    .option("--params <file>", "for trees: an Evalb parameter file, or keyaki (default: the rules of COLLINS.prm)")
    .option("--by-characters", "for trees: compare spans by characters, so that the words may differ")
    .option("--samples <n>", "for two systems: how many test sets to draw", sampleCount, 10_000)
    .option("--seed <n>", "for two systems: the seed of those draws", positiveInteger, 1)
    .action(async (gold: string, system: string, other: string | undefined, flags: Flags) => {
      const { json, text } =
        other === undefined
          ? await (await import("./eval-files.js")).evalFiles(gold, system, flags)
          : await (await import("./eval-comparison.js")).compareFiles(gold, [system, other], flags);
      show(flags.json ? `${JSON.stringify(json, null, 2)}\n` : text);
    });
}
