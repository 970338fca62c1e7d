// @module-tag slow
import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { load } from "../src/index.js";
import { summedLayers } from "../src/train/backbones/frozen.js";
import { train } from "../src/train/train.js";
import { environment, kugiri, root, scratch } from "./cli.js";
import { assertDocumentRules } from "./document-rules.js";
import { python } from "./reference-tools.js";
import { SMALL_TREEBANK } from "./small-treebank.js";
import { TINY_ARCHITECTURES, tinyBackbone } from "./tiny-backbones.js";

const folder = scratch();
const at = (path: string) => join(folder, path);
const json = (path: string) => JSON.parse(readFileSync(at(path), "utf8"));
const TEXT = "世界が村而不惑。";
const TABLE = { rows: 64, width: 8 };
const SMALL = {
  encoder: { width: 32, unitWidth: 16, bigrams: TABLE, trigrams: TABLE },
  options: { arcWidth: 16, words: { width: 16, hidden: 16, table: TABLE } },
};

function run(out: string, keys: object, prepareOnly = true) {
  const written = { train: "small.conllu", steps: 4, checks: 2, threads: 1, freeze: true, ...keys };
  const context = { work: at("work"), python, note() {}, progress() {} };
  return train({ written, folder, file: at(`${out}.yaml`) }, { out: at(out), prepareOnly }, context);
}

beforeAll(() => {
  writeFileSync(at("small.conllu"), SMALL_TREEBANK);
  writeFileSync(at("small.trees"), "(TOP (S (N 世界) (C 而) (ADV 不) (V 当然)))\n");
  const predicate = { word_start: 2, word_end: 2, frameID: 1 };
  const args = [{ argrole: "Arg0", word_start: 0, word_end: 1 }];
  writeFileSync(at("small.jsonl"), JSON.stringify({ sentence: "猫 が 走る", predicate, args }));
  writeFileSync(at("words.tsv"), "世界\t5\tnoun\t1 0\n村\t2\tnoun\t0 1\n");
});

test.each([
  [9, [3, 6, 7, 8, 9]],
  [2, [1, 2]],
  [1, [1]],
])("of %i layers, %j are summed", (count, layers) => {
  expect(summedLayers(count)).toEqual(layers);
});

test("a frozen model with a word list learns, needs its backbone no more, and teaches", async () => {
  cpSync(await tinyBackbone("gpt2"), at("backbone"), { recursive: true });
  const recipe = { ...SMALL, lexicon: "words.tsv", steps: 150, rate: 0.01, checks: 2, threads: 1 };
  writeFileSync(at("teacher.yaml"), JSON.stringify(recipe));
  const corpora = ["--train", "small.conllu", "--dev", "small.conllu"];
  const flags = ["--backbone", at("backbone"), "--freeze", "--layers", "1", ...corpora, "--out", "teacher"];
  const { stderr, status } = await kugiri(["train", "teacher.yaml", ...flags], "", folder);
  expect(status, stderr).toBe(0);
  rmSync(at("backbone"), { recursive: true });
  // This tokenizer crosses 50 of the 175 words, and every one is still found.
  expect(json("teacher/model.json").scores.dev.LAS).toBeGreaterThan(95);
  expect(json("teacher/dependency/settings.json").backbone.frozen.layers).toEqual([1]);
  for (const file of readdirSync(at("teacher"), { recursive: true, withFileTypes: true })) {
    if (file.isFile()) expect(readFileSync(join(file.parentPath, file.name)).includes(folder), file.name).toBe(false);
  }

  const parser = await load(at("teacher"), { threads: 1 });
  const long = `${TEXT.repeat(40)} [SEP] <|endoftext|> 👩‍👩‍👧 ก็ \u200b https://example.com`;
  assertDocumentRules(await parser.parse(long), long);
  const texts = [TEXT, "村が世界而不惑。", "村が世界。", "村", "が", long];
  const alone = [];
  for (const text of texts) alone.push(await parser.parse(text));
  expect(await parser.parseAll(texts)).toEqual(alone);
  await parser.close();

  writeFileSync(at("raw.txt"), `${TEXT}\n`);
  await run("student", { freeze: false, train: { files: ["raw.txt"], teacher: at("teacher"), input: "lines" } });
  expect(json("student.run/settings.json").method.morphology.tags.length).toBeGreaterThan(3);
}, 600_000);

test("by value: the states, the frozen weights and a stopped run", async () => {
  for (const type of TINY_ARCHITECTURES) {
    await run(type, {
      ...SMALL,
      backbone: await tinyBackbone(type),
      freeze: { layers: type.endsWith("roberta") ? 2 : 1 },
    });
  }
  const { encoder } = SMALL;
  const backbone = await tinyBackbone("bert");
  await run("words", { task: "words", backbone, encoder });
  await run("chart", { task: "constituency", method: "chart", train: "small.trees", backbone, encoder });
  await run("roles", { task: "roles", train: "small.jsonl", backbone, encoder });
  await run("builtin", { from: "lzh" });
  await run("again", { from: at("teacher"), freeze: undefined });
  const env = { ...environment, PYTHONPATH: join(root, "backend") };
  const script = [join(root, "test/freeze.py"), folder, ...TINY_ARCHITECTURES];
  const { stdout } = await promisify(execFile)(python, script, { env });
  const events = stdout.match(/^{"event".*/gm)?.map((line) => JSON.parse(line)) ?? [];
  const named = (name: string) => events.filter(({ event }) => event === name);

  expect(named("states").map(({ run }) => run)).toEqual(TINY_ARCHITECTURES);
  for (const { run, kept, bf16, exported } of named("states")) {
    expect(kept, run).toBeLessThan(0.005);
    expect(bf16, run).toBeLessThan(0.15);
    expect(exported, run).toBeLessThan(1e-4);
  }
  expect(named("weights").map(({ run }) => run)).toEqual(["words", "chart", "roles", "builtin", "again"]);
  for (const { run, frozen, trained } of named("weights")) {
    expect(frozen, run).toBe(0);
    expect(trained, run).toBeGreaterThan(0);
  }
  expect(named("resumed")).toMatchObject([
    { run: "bert", gap: 0, computed: 0 },
    { run: "again", gap: 0, computed: 0 },
  ]);
  expect(named("bounded")).toMatchObject([
    { cause: "bound", gap: 0, within: true },
    { cause: "disk", gap: 0, within: true },
  ]);
  expect(named("note").filter(({ message }) => /No more states fit/.test(message))).toHaveLength(2);
}, 900_000);

test.each([
  [{ method: "triangle" }, /triangle cannot use "freeze".*rows of words.*--lora/],
  [{ task: "constituency", method: "shift-reduce", train: "small.trees" }, /the parser's stack.*--method chart/],
  [{ task: "constituency", method: "seq2seq", train: "small.trees" }, /the tree so far/],
  [{ lora: true }, /Leave "lora" out/],
  [{ tokenizer: "split" }, /cannot learn new tokens/],
  [{ task: "roles", train: "small.jsonl", options: { treatment: "Only_UniID" } }, /Leave "treatment" out/],
  [{ freeze: { layers: 3 } }, /has only 2/],
  [{ freeze: { layer: 1 } }, /Did you mean "layers"/],
  [{ backbone: "builtin" }, /needs an encoder that is trained/],
])("%j is refused with the reason", async (keys, reason) => {
  await expect(run("refused", { backbone: await tinyBackbone("gpt2"), ...keys })).rejects.toThrow(reason);
});

test("--lora trains adapters, and keeps a recipe's settings for them", async () => {
  writeFileSync(at("adapted.yaml"), JSON.stringify({ train: "small.conllu", lora: { rank: 2 } }));
  const flags = ["--backbone", await tinyBackbone("bert"), "--lora", "--prepare-only"];
  await kugiri(["train", "adapted.yaml", ...flags, "--out", "ranked"], "", folder);
  await kugiri(["train", "--train", "small.conllu", ...flags, "--out", "plain"], "", folder);
  expect(json("ranked.run/network.json").encoder.lora.rank).toBe(2);
  expect(json("plain.run/network.json").encoder.lora.rank).toBe(16);
});
