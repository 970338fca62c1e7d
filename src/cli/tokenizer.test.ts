import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { python } from "../../test/reference-tools.js";
import { TINY_KINDS, tinyTokenizer } from "../../test/tiny-tokenizers.js";
import { readHubModel, writeTokenizer } from "../io/hub.js";
import { hubTokenizer } from "../tokenizer/hub/hub-tokenizer.js";
import { tokenizerCommand } from "./tokenizer.js";

const root = mkdtempSync(join(tmpdir(), "kugiri-tokenizer-"));
const at = (name: string) => join(root, name);
afterAll(() => rmSync(root, { recursive: true }));
afterEach(() => void vi.restoreAllMocks());

const WORDS = ["どこ", "の", "村", "で", "も", "当然", "だっ", "た"];
const rows = WORDS.map((form, index) => `${index + 1}\t${form}\t_\tX\t_\t_\t${index}\tdep\t_\tSpaceAfter=No\n`);
const treebank = at("gold.conllu");
writeFileSync(treebank, `# text = ${WORDS.join("")}\n${rows.join("")}\n`);
for (const kind of TINY_KINDS) await writeTokenizer(at(kind), tinyTokenizer(kind));

/** Returns what the command printed to stdout. */
async function run(...args: string[]): Promise<string> {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  write.mockClear();
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  await tokenizerCommand().parseAsync(args, { from: "user" });
  return write.mock.calls.map(([text]) => text).join("");
}

test("inspect reads the words of trees, and each sentence of a role file once", async () => {
  const inspect = async (name: string, content: string) => {
    writeFileSync(at(name), content);
    return JSON.parse(await run("inspect", at("byte-level"), at(name), "--json"));
  };
  const fromConllu = JSON.parse(await run("inspect", at("byte-level"), treebank, "--json"));
  expect(await inspect("gold.MRG", `(S ${WORDS.map((form) => `(X ${form})`).join(" ")})`)).toEqual(fromConllu);
  const predicate = (at: number) => ({ sentence: WORDS.join(" "), predicate: { word_start: at, word_end: at } });
  const roles = [predicate(5), predicate(6)];
  const fromLines = await inspect("gold.jsonl", roles.map((each) => JSON.stringify(each)).join("\n"));
  expect(fromLines).toMatchObject({ words: 8, crossed: 0 });
  expect(await inspect("gold.json", JSON.stringify(roles))).toEqual(fromLines);
  await expect(inspect("wordless.props", "-\t*\nrun\t(V*)\n")).rejects.toThrow("has no words");
});

test("inspect advises a split, which frees every word and keeps the treebank's tokens", async () => {
  expect(await run("inspect", at("byte-level"), treebank)).toMatch(/Crossed +4 \(50.00%\).*この.*--script hiragana/s);
  await run("split", at("byte-level"), "--script", "han,hiragana", "--keep-words", treebank, "--out", at("kept"));
  const report = JSON.parse(await run("inspect", at("kept"), treebank, "--json"));
  expect(report).toMatchObject({ words: 8, crossed: 0, tokensPerWord: 1 });
  expect(JSON.parse(readFileSync(at("kept/new_tokens.json"), "utf8")).at(-1).from).toHaveLength(3);
});

test("a folder with files in it is written only with --overwrite", async () => {
  const before = readdirSync(root);
  await expect(run("train", treebank, "--out", root)).rejects.toThrow("pass --overwrite");
  await expect(run("split", at("unigram"), "--script", "han", "--out", at("unigram"))).rejects.toThrow("not empty");
  expect(readdirSync(root)).toEqual(before);
  await run("train", treebank, treebank, "--out", at("twice"));
  await run("train", treebank, treebank, "--width", "hiragana=3", "--out", at("twice"), "--overwrite");
  expect(readFileSync(at("twice/tokenizer.json"), "utf8")).toContain('"どこの"');
});

const ENCODE = `
import json, sys
from transformers import AutoTokenizer
folders, texts = json.load(sys.stdin)
loaded = [AutoTokenizer.from_pretrained(folder) for folder in folders]
print(json.dumps([[len(one), one(texts, add_special_tokens=False)["input_ids"]] for one in loaded]))
`;

test(
  "AutoTokenizer loads the results and gives the same ids",
  { tags: "slow" },
  async () => {
    const folders = [...TINY_KINDS, "trained"].map((name) => at(`${name}-out`));
    for (const kind of TINY_KINDS) {
      await run("split", at(kind), "--script", "han,hiragana", "--keep-words", treebank, "--out", at(`${kind}-out`));
    }
    await run("train", treebank, treebank, "--width", "han=2,hiragana=2", "--out", at("trained-out"));
    const part = fc.constantFrom(...WORDS, "而不", "ん", "𠮷", "カナ", "the", " ", "、", "น้ำ");
    const texts = fc.sample(fc.array(part, { minLength: 1 }), { seed: 1, numRuns: 50 }).map((parts) => parts.join(""));
    const input = JSON.stringify([folders, texts]);
    const output = execFileSync(python, ["-X", "utf8", "-c", ENCODE], { input });
    const expected = [];
    for (const folder of folders) {
      const { size, encode } = await hubTokenizer(await readHubModel(folder));
      expected.push([size, await Promise.all(texts.map(encode))]);
    }
    expect(JSON.parse(output.toString())).toEqual(expected);
  },
  120_000,
);
