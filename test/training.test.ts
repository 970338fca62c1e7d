// @module-tag slow
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { beforeAll, expect, test } from "vitest";
import { builtinBackbone, builtinSchema } from "../src/encoders/builtin-backbone.js";
import { load, toBrackets } from "../src/index.js";
import { readData } from "../src/model/component.js";
import { languageOf } from "../src/model/files.js";
import { openSource } from "../src/model/node/source.js";
import { idTensor } from "../src/runtime/network.js";
import { Backend } from "../src/runtime/node/backend.js";
import { environment, kugiri, root, scratch, start } from "./cli.js";
import { conllu } from "./documents.js";
import { python } from "./reference-tools.js";

const folder = scratch();
const at = (path) => join(folder, path);
const train = (flags) => kugiri(["train", ...flags.split(" ")], "", folder);

const NOUNS = ["猫", "子供", "先生", "鳥", "友達", "魚"];
const sentence = (subject, object, [verb, lemma]) =>
  conllu(
    ...[`1 ${subject} ${subject} NOUN _ _ 5 nsubj`, "2 が が ADP _ _ 1 case", `3 ${object} ${object} NOUN _ _ 5 obj`]
      .concat("4 を を ADP _ _ 3 case", `5 ${verb} ${lemma} VERB _ Tense=Past 0 root`, "6 。 。 PUNCT _ _ 5 punct")
      .map((row) => `${row} _ SpaceAfter=No`),
  );
const sentences = NOUNS.flatMap((subject) =>
  NOUNS.map((object, index) => sentence(subject, object, index % 2 ? ["見た", "見る"] : ["褒めた", "褒める"])),
);
const RECIPE = `
train: train.conllu
dev: dev.conllu
encoder: { width: 32, unitWidth: 16, bigrams: { rows: 256, width: 8 }, trigrams: { rows: 256, width: 8 } }
options: { passages: 0.6, arcWidth: 16, words: { width: 32, hidden: 16, table: { rows: 64, width: 8 } } }
batch: 100
rate: 0.01
steps: 150
`;

let first: Awaited<ReturnType<typeof train>>;
beforeAll(async () => {
  writeFileSync(at("train.conllu"), sentences.slice(4).join(""));
  writeFileSync(at("dev.conllu"), sentences.slice(0, 4).join(""));
  writeFileSync(at("toy.yaml"), RECIPE);
  first = await train("toy.yaml --out toy");
});

test("trains a parser that runs from its folder", async () => {
  expect(first).toMatchObject({ status: 0, stdout: "", stderr: expect.stringMatching(/left.*dev: LAS 100\.00/s) });
  const { sentences } = await (await load(at("toy"))).parse("猫が子供を見た。猫が先生を褒めた。");
  expect(sentences.map(({ words }) => words.map(({ lemma, head }) => lemma + head).join(" "))).toEqual([
    "猫5 が1 子供5 を3 見る0 。5",
    "猫5 が1 先生5 を3 褒める0 。5",
  ]);
  expect(sentences[0].words[4].feats).toEqual({ Tense: "Past" });
  expect(readFileSync(at("toy/model.json"), "utf8")).not.toContain(folder);
});

test("a model's language is its recipe's, or else that of the model it starts from, or else its corpus's", async () => {
  const languageIn = (model: string): string => JSON.parse(readFileSync(at(`${model}/model.json`), "utf8")).language;
  const brief = RECIPE.replace("steps: 150", "steps: 1");
  writeFileSync(at("named.yaml"), `${brief}language: ryu\n`);
  writeFileSync(at("heir.yaml"), `${brief}from: named\n`);
  for (const name of ["named", "heir"]) expect(await train(`${name}.yaml --out ${name}`)).toMatchObject({ status: 0 });
  expect(["toy", "named", "heir"].map(languageIn)).toEqual(["ja", "ryu", "ryu"]);
});

/** The greatest gap between the scores of ONNX Runtime and PyTorch, as a share of the greatest score. */
async function disagreement(model) {
  const source = await openSource(at(model));
  const [component] = source.manifest.components;
  const { settings, files } = await readData(source, component);
  const backbone = await builtinBackbone(builtinSchema.parse(settings.backbone), await languageOf(source), files);
  const networks = [
    await source.openNetwork(component, backbone),
    new Backend(python, ["serve", at(`${model}/dependency`)]),
  ];
  const text = "友達が鳥を褒めた。";
  const [onnx, torch] = await Promise.all(
    networks.map(async (network) => {
      const [units] = await backbone.encode(network, [{ text, units: backbone.cut(text) }]);
      const [first, last] = [idTensor([0, 2, 3, 4, 5, 8]), idTensor([1, 2, 3, 4, 7, 8])];
      const [words] = await network.run("words", [
        { ...units, first, last, features: idTensor([1, 2, 3, 4, 5, 6], 1) },
      ]);
      const [relations] = await network.run("relations", [{ ...words, heads: idTensor([5, 1, 5, 3, 0, 5]) }]);
      await network.close();
      return { ...units, ...words, ...relations };
    }),
  );
  expect(Object.keys(onnx).sort()).toEqual(Object.keys(torch).sort());
  const scores = Object.entries(torch).filter(([name]) => !(onnx[name].data instanceof Uint8Array));
  const gaps = scores.map(([name, { data }]) => {
    const differences = data.map((value, index) => Math.abs(value - onnx[name].data[index]));
    return Math.max(...differences) / Math.max(...data.map(Math.abs));
  });
  return Math.max(...gaps);
}

test("ONNX agrees with PyTorch: exactly in float32, closely in int8", async () => {
  writeFileSync(at("exact.yaml"), `${RECIPE}from: toy\nexport: float32\n`);
  const { stderr } = await train("exact.yaml --out exact --steps 1");
  expect(stderr, "starts from the trained weights").toMatch(/Saved model on dev: LAS 100\.00/);
  expect(await disagreement("exact")).toBeLessThan(1e-4);
  expect(await disagreement("toy")).toBeLessThan(0.1);
});

test("a smaller student learns from raw text that a teacher labels, once", async () => {
  const pairs = NOUNS.flatMap((subject) =>
    NOUNS.map((object) => `${subject}が${object}を見た。${object}が${subject}を褒めた。`),
  );
  writeFileSync(at("raw.txt"), pairs.join("\n"));
  const student = RECIPE.replace("train.conllu", "{ files: [raw.txt], teacher: toy }").replace(
    "width: 32, unit",
    "width: 16, unit",
  );
  writeFileSync(at("student.yaml"), `${student}from: toy\n`);
  const { stderr } = await train("student.yaml --out student");
  expect(stderr).toMatch(/Labelling text with toy.*Saved model on dev: LAS 100\.00/s);
  const again = await train("student.yaml --out again --prepare-only");
  expect([again.status, again.stderr.includes("Labelling")]).toEqual([0, false]);
});

test.each([
  ["{ keepLabels: false }", ["obl"]],
  ["{}", ["case", "nsubj", "obj", "punct", "obl"]],
])("with the options %s, a model trained from another has the relations %j", async (options, relations) => {
  const keep = relations.length;
  writeFileSync(at("few.conllu"), conllu("1 猫 猫 NOUN _ _ 2 obl _ _", "2 見た 見る VERB _ _ 0 root _ _"));
  writeFileSync(at("few.yaml"), `from: toy\ntrain: few.conllu\noptions: ${options}\n`);
  await train(`few.yaml --out few-${keep} --prepare-only`);
  expect(JSON.parse(readFileSync(at(`few-${keep}.run/settings.json`), "utf8")).method.relations).toEqual(relations);
});

test("training from a model takes its sizes, unless the recipe gives others", async () => {
  writeFileSync(at("deeper.yaml"), "from: toy\ntrain: train.conllu\noptions: { words: { layers: 3 } }\n");
  await train("deeper.yaml --out deeper --prepare-only");
  expect(JSON.parse(readFileSync(at("deeper.run/network.json"), "utf8"))).toMatchObject({
    encoder: { width: 32 },
    words: { width: 32, hidden: 16, layers: 3, tables: [{ rows: 64, width: 8 }] },
    wordHeads: [{ name: "tags" }, { hidden: 16 }, { hidden: 16 }],
  });
});

test("a killed run leaves no model, refuses changed data, and resumes", async () => {
  // It saves a checkpoint every 20 steps, and cannot finish.
  writeFileSync(at("endless.yaml"), `${RECIPE}checks: 50000\n`);
  const child = start("train endless.yaml --out killed --steps 1000000".split(" "), folder);
  const closed = once(child, "close");
  while (!existsSync(at("killed.run/checkpoint.pt")) && child.exitCode === null) await setTimeout(10);
  expect((await train("endless.yaml --out killed --overwrite")).stderr).toMatch(/another kugiri run/);
  child.kill("SIGKILL");
  await closed;
  expect(existsSync(at("killed"))).toBe(false);
  expect((await train("endless.yaml --out killed --train dev.conllu")).stderr).toMatch(/data has changed/);
  const { stderr, status } = await train("endless.yaml --out killed --steps 1");
  expect([status, existsSync(at("killed.run"))]).toEqual([0, false]);
  expect(Number(stderr.match(/Resuming.*Took (\d+) steps/s)?.[1])).toBeGreaterThan(20);
});

test("a budget in steps gives the same model again, to the byte, on two threads", async () => {
  // PyTorch shares out only large sums among threads.
  const large = RECIPE.replace("arcWidth: 16", "arcWidth: 192").replace("batch: 100", "batch: 3000");
  writeFileSync(at("large.yaml"), large.replace("train.conllu", "{ files: [train.conllu], repeat: 10 }"));
  for (const out of ["once", "twice"]) await train(`large.yaml --steps 10 --threads 2 --out ${out}`);
  expect(readFileSync(at("twice/model.json"), "utf8")).toBe(readFileSync(at("once/model.json"), "utf8"));
});

test("a prepared run folder trains without Node", async () => {
  await train("toy.yaml --out prepared --steps 5 --prepare-only");
  const env = { ...environment, PYTHONPATH: join(root, "backend") };
  const { stdout } = spawnSync(python, ["-m", "kugiri_backend", "train", at("prepared.run")], {
    env,
    encoding: "utf8",
  });
  expect(JSON.parse(stdout.trim().split("\n").at(-1))).toMatchObject({ event: "trained", steps: 5 });
  expect(existsSync(at("prepared.run/weights.safetensors"))).toBe(true);
});

test("never overwrites a model unasked, or another folder at all", async () => {
  expect((await train("toy.yaml --out toy")).stderr).toMatch(/finished model.*--overwrite/);
  mkdirSync(at("notes"));
  writeFileSync(at("notes/keep.txt"), "");
  expect((await train("toy.yaml --out notes --overwrite")).stderr).toMatch(/not a model/);
});

test("a broken treebank stops training by line and cause, unless it is skipped", async () => {
  const cycle = conllu("1 a a X _ _ 2 dep _ _", "2 b b X _ _ 1 dep _ _", "3 c c X _ _ 0 root _ _");
  writeFileSync(at("broken.conllu"), sentences[0] + cycle + sentences[1]);
  const refused = await train("--train broken.conllu --out broken");
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^broken\.conllu:8: .*cycle.*--skip-invalid/s),
  });
  expect((await train("--train broken.conllu --out broken --skip-invalid --prepare-only")).stderr).toContain(
    "Skipped 1 sentence",
  );
});

test.each([
  ["epoks: 3", /unknown key "epoks"\. Did you mean "epochs"/],
  ["options: { pasages: 0.1 }", /Did you mean "passages"/],
  ["from: wrong.yaml", /starts from itself/],
])("the recipe line %s is refused", async (line, message) => {
  writeFileSync(at("wrong.yaml"), `train: train.conllu\n${line}\n`);
  expect(await train("wrong.yaml --out wrong")).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test("tuning keeps the labels, weights, lemma rules and scales, and says when dev gets worse", async () => {
  writeFileSync(at("new-label.conllu"), conllu("1 ああ ああ INTJ _ _ 2 discourse _ _", "2 猫 猫 NOUN _ _ 0 root _ _"));
  const { stderr } = await train("--train new-label.conllu --dev dev.conllu --from toy --steps 2 --out tuned");
  expect(stderr).toMatch(/Before training, on dev: LAS 100\.00.*Saved model on dev: LAS 100\.00.*Lemmas 100\.00/s);
  expect(stderr).not.toContain("worse");
  const [before, after] = await Promise.all(["toy", "tuned"].map((name) => load(at(name))));
  const wordsOf = async (parser) => (await parser.parse("鳥が魚を褒めた。")).sentences[0].words;
  const tagged = (words) => words.map(({ form, upos, lemma }) => [form, upos, lemma]);
  for (const parser of [before, after])
    expect(tagged(parser.tokenizeSync("鳥が魚を褒めた。"))).toEqual(tagged(await wordsOf(before)));
  const [old, now] = await Promise.all([before, after].map(wordsOf));
  for (const [index, { confidence, ...word }] of now.entries()) {
    expect(old[index]).toMatchObject({ ...word, confidence: expect.closeTo(confidence, 1) });
  }

  writeFileSync(at("wrong.conllu"), sentences.slice(4).join("").replaceAll("nsubj", "obl"));
  writeFileSync(at("wrong-way.yaml"), "{ from: toy, train: wrong.conllu, dev: dev.conllu, rate: 0.02, checks: 1 }");
  const wrong = await train("wrong-way.yaml --steps 60 --out wrong-way");
  expect(wrong.stderr).toMatch(/worse on dev than toy: LAS fell from 100\.00 to/);
});

test("a corpus teaches only what it is said to", async () => {
  writeFileSync(at("bare.conllu"), conllu("1 猫が _ X _ _ _ _ _ SpaceAfter=No", "2 見た _ X _ _ _ _ _ _"));
  writeFileSync(at("partial.yaml"), "from: toy\ntrain: { files: [bare.conllu], teaches: [tags] }\n");
  expect((await train("partial.yaml --out partial --prepare-only")).status).toBe(0);
  const targets = (name) => [
    ...new Int32Array(new Uint8Array(readFileSync(at(`partial.run/train/${name}.values`))).buffer),
  ];
  expect([targets("boundaries"), targets("arcs"), targets("tags")]).toEqual([
    [-1, -1, -1, -1],
    [-1, -1],
    [4, 4],
  ]);
});

const TREES = NOUNS.flatMap((subject) =>
  NOUNS.map((object) => `(TOP (S (PP (N ${subject}) (P が)) (VP (PP (N ${object}) (P を)) (V 見) (AX た)) (PU 。)))\n`),
);

test("a head trains on a frozen encoder, with words of its own, and outlives the tuning of that encoder", async () => {
  writeFileSync(at("toy.trees"), TREES.join(""));
  writeFileSync(
    at("head.yaml"),
    `{ task: constituency, on: toy, train: toy.trees, dev: toy.trees, encoder: { width: 16 }, checks: 1, steps: 150,
       batch: 100, rate: 0.01, options: { spanWidth: 16, words: { width: 32, hidden: 16, table: { rows: 64, width: 8 } } } }`,
  );
  expect((await train("head.yaml --out headed")).stderr).toMatch(/Step 150, dev: Brackets 100.*on dev: Brackets 100/s);
  const text = "鳥が猫を見た。";
  const parse = async (model, options) => (await load(at(model), options)).parse(text, { add: ["phrases"] });
  const { phrase, ...rest } = (await parse("headed")).sentences[0];
  expect(rest).toEqual((await (await load(at("toy"))).parse(text)).sentences[0]);
  expect(toBrackets(await parse("headed"))).toBe(TREES[3 * NOUNS.length]);

  await train("--train dev.conllu --from headed --steps 3 --out retuned");
  const { components } = JSON.parse(readFileSync(at("retuned/model.json"), "utf8"));
  expect(components.map(({ task, on }) => [task, on])).toEqual([
    ["dependency", undefined],
    ["constituency", "encoder"],
    ["encoder", undefined],
    ["tokenizer", "dependency"],
  ]);
  expect((await parse("retuned")).sentences[0].phrase).toEqual(phrase);
  expect((await parse("toy", { borrow: { phrases: at("headed") } })).sentences[0].phrase).toEqual(phrase);

  const again = await train("--task constituency --train toy.trees --from retuned --steps 3 --out rephrased");
  expect(again.status, again.stderr).toBe(0);
});

test("the threshold of sentence ends that does best on dev is the one that is saved", async () => {
  writeFileSync(at("choosing.yaml"), `${RECIPE}from: toy\nchoose: { endThreshold: [0.000000001, 0.4] }\n`);
  expect((await train("choosing.yaml --out chosen --steps 1")).stderr).toMatch(/Chose endThreshold 0\.4/);
  expect(readFileSync(at("chosen/dependency/settings.json"), "utf8")).toContain('"endThreshold":0.4');
});

test("--prepare-only trains none of the recipes that another needs", async () => {
  writeFileSync(at("second.yaml"), `${RECIPE}from: toy.yaml\n`);
  writeFileSync(at("whole.yaml"), "components: [second.yaml]\n");
  const { status, stderr } = await train("whole.yaml --out whole --work staged --prepare-only");
  expect([status, stderr]).toEqual([0, expect.stringMatching(/Preparing toy\.yaml first.*The rest needs/s)]);
  expect(stderr).not.toContain("Took");
  expect(readdirSync(at("staged"))).toEqual([expect.stringMatching(/^toy-\w+\.run$/)]);
});
