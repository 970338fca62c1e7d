import { type Command, InvalidArgumentError, Option } from "commander";
import { INPUT_MODES } from "../batch/entries.js";
import { FORMATS, type Format } from "../batch/output.js";
import type { WordsFlags } from "./parse-flags.js";
import { choice, textCommand } from "./text-command.js";

/** The formats that need no tree. */
const WORD_FORMATS: Format[] = ["mecab", "words", "json", "csv", "conllu", "ruby"];

function wordFormat(name: string): string {
  if (WORD_FORMATS.includes(name as Format)) return name;
  const remedy = Object.hasOwn(FORMATS, name)
    ? `It needs a parse: run kugiri parse --format ${name}, or choose`
    : "Choose";
  throw new InvalidArgumentError(`${remedy} from ${WORD_FORMATS.join(", ")}.`);
}

export function wordsCommand(): Command {
  const inputs = INPUT_MODES.filter((mode) => mode !== "roles");
  const format = choice("--format <format>", "default: mecab, or json for --input jsonl and csv", WORD_FORMATS);
  const wakati = new Option("-O <type>", "as in mecab: wakati is --format words").choices(["wakati"]);
  return textCommand("words", inputs, format.argParser(wordFormat))
    .description("find the words, tags, lemmas and readings of text, several times as fast as parse")
    .addOption(wakati.implies({ format: "words" }))
    .option("--sentences", "in mecab and words: end each sentence, and not each line of text")
    .action(async (files: string[], flags: WordsFlags) => (await import("./words-action.js")).words(files, flags));
}
