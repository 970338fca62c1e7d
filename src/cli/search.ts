import { Command, Option } from "commander";
import { TEXT_MODES } from "../model/drafts.js";
import { MODEL_HELP, positiveInteger } from "./arguments.js";
import { addedLayers } from "./parse-flags.js";
import type { SearchFlags } from "./search-flags.js";
import { columnOption } from "./text-command.js";

const EXAMPLE = `
Example:
  kugiri search 'pattern { V [lemma="食べる"]; V -[obj]-> O }' novel.txt --count O.lemma`;

export function searchCommand(): Command {
  const inputs = ["conllu", "json", "jsonl", "csv", ...TEXT_MODES];
  const formats = ["concordance", "conllu", "json", "csv"];
  return new Command("search")
    .description("find words and trees that match a pattern")
    .argument("<pattern>", "in the language of Grew-match")
    .argument("[files...]", "CoNLL-U, kugiri's JSON or raw text (default: stdin)")
    .addOption(new Option("--format <format>", "what to print").choices(formats).default("concordance"))
    .option(
      "--count <node.field>",
      "print how often each value occurs; give several with commas; meta.NAME is a column or field",
    )
    .addOption(new Option("--input <mode>", "default: told from each file's name and first lines").choices(inputs))
    .addOption(columnOption())
    .option("--encoding <name>", "of the input, such as shift_jis or cp932 (default: utf-8)")
    .option("--model <name>", `for raw text and --add: ${MODEL_HELP}`, "ja")
    .option("--add <layers>", "layers whose MISC keys the pattern tests; a given tree is kept", addedLayers)
    .option("--dictionary <file>", "for raw text: words to keep whole")
    .option("--threads <n>", "for raw text: cores to use", positiveInteger)
    .addHelpText("after", EXAMPLE)
    .action(async (pattern: string, files: string[], flags: SearchFlags) =>
      (await import("./search-action.js")).search(pattern, files, flags),
    );
}
