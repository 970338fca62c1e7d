// @module-tag slow
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import type { Phrase } from "../src/document/document.js";
import { takeApart } from "../src/document/phrases.js";
import { fromBrackets, load, scoreTrees, toBrackets } from "../src/index.js";
import { kugiri, scratch } from "./cli.js";
import { tinyBackbone } from "./tiny-backbones.js";
import { toyTreebank } from "./trees.js";

const folder = scratch();
const at = (path: string): string => join(folder, path);
const HELD_OUT = toyTreebank(12, 2);
const AWKWARD = ["<head>", "shift", "(", ")", "(NP", "Action:", "__proto__", "犬", "x".repeat(300)];

beforeAll(() => {
  writeFileSync(at("train.trees"), toyTreebank(200, 1));
  writeFileSync(at("dev.trees"), HELD_OUT);
});

async function train(name: string, recipe: object): ReturnType<typeof kugiri> {
  const common = { task: "constituency", train: "train.trees", dev: "dev.trees", devSentences: 2, checks: 1 };
  writeFileSync(at(`${name}.yaml`), JSON.stringify({ ...common, threads: 1, ...recipe }));
  return kugiri(["train", `${name}.yaml`, "--out", name], "", folder);
}

function trained(name: string, recipe: () => Promise<object>): void {
  beforeAll(async () => {
    const { status, stderr } = await train(name, await recipe());
    expect(status, stderr).toBe(0);
  });

  test("learns a toy treebank, and parses a sentence the same in any batch", async () => {
    const [parser, gold] = [await load(at(name), { threads: 1 }), fromBrackets(HELD_OUT)];
    const parsed = await parser.parseAll(gold);
    expect(scoreTrees(gold, parsed).Brackets.f1).toBeGreaterThan(95);
    expect(await parser.parse(gold[5])).toEqual(parsed[5]);
  });

  test("gives a tree over exactly the given words", async () => {
    const parser = await load(at(name), { threads: 1 });
    for (const forms of [AWKWARD, ["cat"]]) {
      const [document] = fromBrackets(`(S ${"(N w) ".repeat(forms.length)})`);
      for (const [index, word] of document.sentences[0].words.entries()) word.form = forms[index];
      const [written] = fromBrackets(toBrackets(await parser.parse(document)));
      expect(written.sentences[0].words.map(({ form }) => form)).toEqual(forms);
    }
  });
}

const SMALL_WORDS = { width: 32, hidden: 16, layers: 1, table: { rows: 64, width: 8 } };

describe("chart", () => {
  trained("chart", async () => ({
    encoder: { width: 32, unitWidth: 16, bigrams: { rows: 256, width: 8 }, trigrams: { rows: 256, width: 8 } },
    options: { passages: 0.5, spanWidth: 32, words: SMALL_WORDS },
    ...{ batch: 200, rate: 0.01, steps: 120 },
  }));

  test("finds sentences, words and tags in raw text", async () => {
    const { stdout } = await kugiri(["parse", "--model", at("chart"), "--format", "brackets"], "a dog ran. fish sat.");
    expect(stdout.split("\n")).toEqual([
      "(TOP (S (NP (D a) (N dog)) (VP (V ran)) (. .)))",
      "(TOP (S (NP (N fish)) (VP (V sat)) (. .)))",
      "",
    ]);
  });

  test("takes 1,500 words, and refuses more", async () => {
    const parser = await load(at("chart"), { threads: 1 });
    const { sentences } = await parser.parse("the dog ran ".repeat(500), { input: "words" });
    expect(takeApart(sentences[0].phrase as Phrase).leaves).toHaveLength(1500);
    await expect(parser.parse("a ".repeat(1501), { input: "words" })).rejects.toThrow(/the limit is 1500/);
  });
});

describe("chart on a transformer", () => {
  trained("roberta", async () => ({
    backbone: await tinyBackbone("roberta"),
    options: { spanWidth: 32, words: SMALL_WORDS },
    ...{ batch: 200, rate: 0.003, headRate: 0.01, steps: 120 },
  }));
});

describe("shift-reduce with the short prompt", () => {
  trained("short", async () => ({
    method: "shift-reduce",
    backbone: await tinyBackbone("gpt2"),
    options: { queue: 3 },
    ...{ batch: 400, rate: 0.005, headRate: 0.01, steps: 150 },
  }));

  test("needs a causal backbone", async () => {
    const { status, stderr } = await train("refused", { method: "shift-reduce" });
    expect([status, stderr]).toEqual([1, expect.stringContaining("needs a causal language model")]);
  });
});

describe("shift-reduce in which the model writes its moves", () => {
  trained("written", async () => ({
    method: "shift-reduce",
    backbone: await tinyBackbone("gpt2"),
    options: { queue: 3, output: "tokens" },
    ...{ batch: 600, rate: 0.01, headRate: 0.01, steps: 250 },
  }));
});

describe("shift-reduce with the full prompt, tags and LoRA", () => {
  trained("full", async () => ({
    method: "shift-reduce",
    backbone: await tinyBackbone("qwen2"),
    lora: { rank: 8, dropout: 0 },
    options: { prompt: "full", tags: true },
    ...{ batch: 600, rate: 0.005, headRate: 0.01, steps: 550 },
  }));

  test("asks for the tags", async () => {
    const parser = await load(at("full"));
    await expect(parser.parse("a dog ran .", { input: "words" })).rejects.toThrow(/reads POS tags, and "a" has none/);
  });
});

describe("seq2seq", () => {
  trained("seq2seq", async () => ({
    method: "seq2seq",
    backbone: await tinyBackbone("gpt2"),
    // A random model needs thousands of steps to learn to copy words, so this one learns the trees it is tested on.
    train: "dev.trees",
    ...{ batch: 400, rate: 0.01, headRate: 0.01, steps: 200 },
  }));

  test("owns up to a tree that it could not write", async () => {
    const [parser, gold] = [await load(at("seq2seq")), fromBrackets(`(S ${"(N cat) ".repeat(300)})`)];
    expect(scoreTrees(gold, await parser.parseAll(gold)).Trees).toMatchObject({ malformed: 1, valid: 0 });
  });
});
