import { Command, Option } from "commander";
import { INPUT_MODES } from "../batch/entries.js";
import { FORMATS } from "../batch/output.js";
import { ADDED_LAYERS } from "../layers/layers.js";
import { MODEL_HELP, positiveInteger } from "./arguments.js";
import { addedLayers, type ParseFlags } from "./parse-flags.js";

export function parseCommand(): Command {
  const choice = (flags: string, help: string, choices: readonly string[]): Option =>
    new Option(flags, help).choices(choices);
  return new Command("parse")
    .description("find the words, tags, lemmas and trees of text")
    .argument("[files...]", "files, or with --out also folders (default: stdin)")
    .option("--model <name>", MODEL_HELP, "ja")
    .addOption(choice("--input <mode>", "what a document is", INPUT_MODES).default("text"))
    .addOption(choice("--format <format>", "default: tree on a terminal, else conllu", Object.keys(FORMATS)))
    .option("--add <layers>", `any of ${ADDED_LAYERS.join(",")}; layer=DIR takes it from another model`, addedLayers)
    .option("--keep-tree", "with --input conllu: keep its tags and tree, and only add the layers of --add")
    .option("--dictionary <file>", "words to keep whole: CSV, TSV or a plain list")
    .option("--encoding <name>", "of the input, such as shift_jis or cp932 (default: utf-8)")
    .addOption(choice("--offsets <unit>", "what JSON offsets count (default: utf16)", ["utf16", "codepoints"]))
    .addOption(choice("--lemma <field>", "what CoNLL-U's LEMMA holds (default: lemma)", ["lemma", "norm"]))
    .option("--out <dir>", "write one file for each input file; run it again to resume")
    .option("--threads <n>", "cores to use", positiveInteger)
    .addOption(choice("--device <name>", "cuda runs a trained model in PyTorch", ["cpu", "cuda"]))
    .addOption(choice("--decode <how>", "argmax labels each unit alone", ["viterbi", "argmax"]))
    .addOption(choice("--tokenizer <which>", "for a model whose tokenizer was split", ["split", "original"]))
    .option("--python <path>", "an interpreter for a model that runs in PyTorch")
    .option("--trust-remote-code", "let such a model run the code that came with its backbone")
    .action(async (files: string[], flags: ParseFlags) => (await import("./parse-action.js")).parse(files, flags));
}
