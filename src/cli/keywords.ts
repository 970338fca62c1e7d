import { type Command, Option } from "commander";
import { INPUT_MODES } from "../batch/entries.js";
import { positiveInteger } from "./arguments.js";
import type { KeywordsFlags } from "./parse-flags.js";
import { choice, readingCommand } from "./text-command.js";

export function keywordsCommand(): Command {
  const inputs = INPUT_MODES.filter((mode) => mode !== "roles" && mode !== "brackets");
  return readingCommand("keywords", "files (default: stdin)", inputs)
    .description("rank the nouns and compounds of text by TF-IDF")
    .addOption(new Option("--whole-files", "count each file as one document").conflicts("by"))
    .option("--by <column>", "the most telling words for each value of a column or field, by log-likelihood")
    .option("--pairs", "rank the pairs of nouns that share sentences")
    .option("--stop-words <file>", "words to leave out, between line ends or commas")
    .option("--top <n>", "how many, for each group (default: 20 in a table, or else all)", positiveInteger)
    .addOption(
      choice("--format <format>", "aligned with bars, or for programs", ["table", "csv", "json"]).default("table"),
    )
    .action(async (files: string[], flags: KeywordsFlags) =>
      (await import("./keywords-action.js")).keywords(files, flags),
    );
}
