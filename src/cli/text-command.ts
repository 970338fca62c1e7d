/** The arguments that `parse`, `words` and `keywords` share. */
import { Command, Option } from "commander";
import { MODEL_HELP, positiveInteger, schoolGrade } from "./arguments.js";

export function choice(flags: string, help: string, choices: readonly string[]): Option {
  return new Option(flags, help).choices(choices);
}

export function columnOption(): Option {
  return new Option("--column <name>", "the column of a CSV or TSV table that holds the text").implies({
    input: "csv",
  });
}

/** A command that reads text with a model. `files` is the help for its arguments. */
export function readingCommand(name: string, files: string, inputs: readonly string[]): Command {
  return new Command(name)
    .argument("[files...]", files)
    .option("--model <name>", MODEL_HELP, "ja")
    .addOption(choice("--input <mode>", "what a document is", inputs).default("text"))
    .addOption(columnOption())
    .option("--dictionary <file>", "words to keep whole: CSV, TSV, a plain list or jieba's lines")
    .option("--encoding <name>", "of the input, such as shift_jis or cp932 (default: utf-8)")
    .option("--threads <n>", "cores to use", positiveInteger);
}

/** A command that also writes each document. */
export function textCommand(name: string, inputs: readonly string[], format: Option): Command {
  return readingCommand(name, "files, or with --out also folders (default: stdin)", inputs)
    .addOption(format)
    .addOption(choice("--offsets <unit>", "what JSON offsets count (default: utf16)", ["utf16", "codepoints"]))
    .addOption(choice("--lemma <field>", "what CoNLL-U's LEMMA holds (default: lemma)", ["lemma", "norm"]))
    .option("--grade <year>", "in ruby: none for words of kanji that school teaches by this year", schoolGrade)
    .option("--out <dir>", "write one file for each input file; run it again to resume");
}
