// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { load } from "../src/index.js";
import { kugiri, scratch } from "./cli.js";
import { tinyBackbone } from "./tiny-backbones.js";

const folder = scratch();
const at = (path: string) => join(folder, path);
const json = (path: string) => JSON.parse(readFileSync(at(path), "utf8"));

const PETS = ["タマ", "ポチ", "𠮷丸"];
const FOODS = ["焼き魚", "肉"];
const PAIRS = PETS.flatMap((pet) => FOODS.map((food) => [pet, food]));
const TEXT = "𠮷丸が焼き魚を食べた。";
const TABLE = { rows: 64, width: 8 };
const QUICK = { task: "entities", steps: 120, rate: 0.01, headRate: 0.01, checks: 1, threads: 1 };
const SMALL = { ...QUICK, options: { width: 24, hidden: 14, dropout: 0 } };

async function succeeds(args: string[], input = ""): Promise<string> {
  const { stdout, stderr, status } = await kugiri(args, input, folder);
  expect(status, stderr).toBe(0);
  return stdout;
}

async function train(out: string, recipe: object, ...flags: string[]): Promise<void> {
  writeFileSync(at(`${out}.yaml`), JSON.stringify(recipe));
  await succeeds(["train", `${out}.yaml`, "--out", out, ...flags]);
}

async function entitiesOf(model: string, text: string, options = {}): Promise<string[]> {
  const parser = await load(model, options);
  const document = await parser.parse(text, { add: ["entities"] }).finally(() => parser.close());
  const entities = document.sentences.flatMap((sentence) => sentence.entities);
  return entities.map(({ start, end, label }) => `${label} ${text.slice(start, end)}`);
}

beforeAll(() => {
  const lines = PAIRS.map(([pet, food]) => {
    const entities = [
      { start: 0, end: 2, label: "PET" },
      { start: 3, end: 3 + food.length, label: "FOOD" },
    ];
    return JSON.stringify({ text: `${pet}が${food}を食べた。`, entities });
  });
  writeFileSync(at("pets.jsonl"), lines.join("\n"));
  const rows = PAIRS.map(([pet, food]) => `${pet}\tB-PET\nが\tO\n${food}\tB-FOOD\nを\tO\n食べた\tO\n。\tO\n`);
  writeFileSync(at("pets.iob"), rows.join("\n").replaceAll("\n", "\r\n"));
  const treebank = rows.map((sentence) =>
    sentence
      .split("\n")
      .map((row, index) => row && `${index + 1}\t${row.replace("\t", `${"\t_".repeat(7)}\tSpaceAfter=No|NE=`)}`)
      .join("\n"),
  );
  writeFileSync(at("pets.conllu"), treebank.join("\n"));
  writeFileSync(at("words.txt"), `${PETS.join(" ")}\n${FOODS.join(" ")}\n`);
});

test("a model with its own encoder learns from IOB, parses alone or borrowed, and is scored", async () => {
  const encoder = { width: 16, unitWidth: 8, dilations: [1], bigrams: TABLE, trigrams: TABLE, embeddingDropout: 0 };
  const options = { ...SMALL.options, gazetteer: "words.txt" };
  await train("own", { ...SMALL, encoder, options }, "--train", "pets.iob", "--dev", "pets.jsonl");
  expect(json("own/model.json").scores.dev.Entities).toBe(100);
  const wanted = ["PET 𠮷丸", "FOOD 焼き魚"];
  expect(await entitiesOf(at("own"), `${TEXT} ${TEXT}`)).toEqual([...wanted, ...wanted]);
  expect(await entitiesOf("ja", TEXT, { borrow: { entities: at("own") } })).toEqual(wanted);
  expect(await succeeds(["parse", "--model", "own", "--format", "words"], TEXT)).toBe("𠮷丸 が 焼き魚 を食べた。\n");

  const dictionary = [{ form: "焼き魚", entity: "DISH" }];
  expect(await entitiesOf(at("own"), TEXT, { dictionary })).toEqual(["PET 𠮷丸", "DISH 焼き魚"]);

  writeFileSync(at("words.csv"), "form,entity\n肉,O\n");
  const flags = ["--model", "own", "--input", "jsonl", "--dictionary", "words.csv"];
  const parsed = await succeeds(["parse", "pets.jsonl", ...flags]);
  for (const gold of ["pets.iob", "pets.jsonl"]) {
    const { Spans } = JSON.parse(await succeeds(["eval", gold, "-", "--json"], parsed));
    expect(Spans).toMatchObject({ precision: 100, recall: 75 });
  }
});

test("tuning the entities of a ready model adds labels, and keeps the old ones and the other layers", async () => {
  const text = "山田花子さんは大阪に住んでいる。";
  const entities = [
    [0, 4, "PERSON"],
    [7, 9, "GPE"],
  ];
  writeFileSync(at("old.jsonl"), JSON.stringify({ text, entities }));
  await train("tuned", { ...QUICK, steps: 60, rate: 0.002, from: "ja", train: ["pets.jsonl", "old.jsonl"] });
  expect(await entitiesOf(at("tuned"), `${TEXT}佐藤一郎さんは福岡に住んでいる。`)).toEqual([
    "PET 𠮷丸",
    "FOOD 焼き魚",
    "PERSON 佐藤一郎",
    "GPE 福岡",
  ]);
  expect(json("tuned/model.json").components[0].task).toBe("dependency");
});

test("with --on it learns from CoNLL-U and joins a parser, and a recipe that pins that parser keeps its scores", async () => {
  await train("head", { ...SMALL, on: "ain", train: "pets.conllu", test: "pets.jsonl" });
  await train("joined", { components: ["head", "ain"], borrows: { phrases: "ja" } });
  expect(await entitiesOf(at("joined"), TEXT)).toEqual(["PET 𠮷丸", "FOOD 焼き魚"]);
  expect(json("joined/model.json")).toMatchObject({ borrows: { phrases: "ja" }, scores: { test: { Entities: 100 } } });
  await train("pinned", { components: ["zh", "th"] });
  expect(json("pinned/model.json").scores).toEqual((await load("zh")).manifest.scores);
});

test.each([
  ["tuned", []],
  ["frozen", ["--freeze"]],
])("a %s transformer learns entities", async (name, flags) => {
  const recipe = { ...SMALL, backbone: await tinyBackbone("bert"), train: "pets.jsonl", dev: "pets.iob" };
  await train(`${name}-bert`, recipe, ...flags);
  expect(await entitiesOf(at(`${name}-bert`), "タマが肉を食べた。")).toEqual(["PET タマ", "FOOD 肉"]);
});

test("overlapping entities are refused with their line", async () => {
  writeFileSync(at("nested.jsonl"), '\n{"text": "東京大学", "entities": [[0, 4, "ORG"], [0, 2, "GPE"]]}');
  const flags = ["--task", "entities", "--train", "nested.jsonl", "--out", "nested"];
  expect((await kugiri(["train", ...flags], "", folder)).stderr).toMatch(/nested.jsonl:2: "東京" overlaps another/);
});
