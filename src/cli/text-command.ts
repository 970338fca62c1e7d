/** The arguments that `parse` and `words` share. */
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

export function textCommand(name: string, inputs: readonly string[], format: Option): Command {
  return new Command(name)
    .argument("[files...]", "files, or with --out also folders (default: stdin)")
    .option("--model <name>", MODEL_HELP, "ja")
    .addOption(choice("--input <mode>", "what a document is", inputs).default("text"))
    .addOption(columnOption())
    .addOption(format)
    .option("--dictionary <file>", "words to keep whole: CSV, TSV, a plain list or jieba's lines")
    .option("--encoding <name>", "of the input, such as shift_jis or cp932 (default: utf-8)")
    .addOption(choice("--offsets <unit>", "what JSON offsets count (default: utf16)", ["utf16", "codepoints"]))
    .addOption(choice("--lemma <field>", "what CoNLL-U's LEMMA holds (default: lemma)", ["lemma", "norm"]))
    .option("--grade <year>", "in ruby: none for words of kanji that school teaches by this year", schoolGrade)
    .option("--out <dir>", "write one file for each input file; run it again to resume")
    .option("--threads <n>", "cores to use", positiveInteger);
}
