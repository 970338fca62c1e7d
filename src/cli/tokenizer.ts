import { Command, InvalidArgumentError } from "commander";

const actions = () => import("./tokenizer-actions.js");

export function tokenizerCommand(): Command {
  const command = new Command("tokenizer").description("inspect, split and train Hugging Face tokenizers");
  command
    .command("inspect")
    .description("tell how well a tokenizer fits the words of a treebank")
    .argument("<source>", "a Hugging Face model's name, or a folder")
    .argument("<treebank>", "a CoNLL-U file, bracketed trees or roles; the extension tells the kind")
    .option("--json", "print JSON")
    .action(async (source, treebank, options) => (await actions()).inspect(source, treebank, options));
  command
    .command("split")
    .description("make a tokenizer cut a script into single characters")
    .argument("<source>", "a Hugging Face model's name, or a folder")
    .requiredOption("--script <names>", "han, hiragana, katakana, thai, … or all; several with commas", names)
    .option("--keep-words <treebank>", "keep the tokens that are words of this CoNLL-U, tree or role file")
    .option(
      "--characters <file>",
      "add the characters of this text or treebank (default: those of --keep-words, or everyday ones)",
    )
    .requiredOption("--out <dir>", "the folder to write")
    .option("--overwrite", "write into a folder that is not empty")
    .action(async (source, options) => (await actions()).split(source, options));
  command
    .command("train")
    .description("train a Unigram tokenizer with a greatest width for each script")
    .argument("[files...]", "raw text or CoNLL-U (default: standard input)")
    .option("--size <tokens>", "the most tokens in the vocabulary (default: 16000)", wholeNumber)
    .option("--width <widths>", "the most units in a piece, such as han=1,hiragana=2,katakana=4", widths)
    .option("--units <kind>", "what pieces are built from, such as thai-cluster (default: character)")
    .requiredOption("--out <dir>", "the folder to write")
    .option("--overwrite", "write into a folder that is not empty")
    .action(async (files, options) => (await actions()).train(files, options));
  return command;
}

function names(value: string, earlier: string[] = []): string[] {
  return earlier.concat(value.split(",").map((name) => name.trim().toLowerCase()));
}

function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError("Give a whole number.");
  return Number(value);
}

function widths(value: string, earlier: Record<string, number> = {}): Record<string, number> {
  const pairs = names(value).map((pair) => {
    const found = /^(\w+)=(\d+)$/.exec(pair);
    if (!found) throw new InvalidArgumentError("Write SCRIPT=NUMBER, with commas between: han=1,hiragana=2.");
    return [found[1], Number(found[2])];
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}
