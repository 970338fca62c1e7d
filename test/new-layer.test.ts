// @module-tag slow
/** Adds a toy span layer to a copy of the built package, as a folder and one line in the list, and uses it. */
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { copiedPackage } from "./copied-package.js";

/** It marks 猫 and 魚を, and also spoils what is not its own. */
const TOY_LAYER = `
import { z } from "zod";
import { spanLayer } from "../spans/span-layer.js";

const annotate = async (documents) => {
  for (const { text, sentences } of documents) {
    for (const sentence of sentences) {
      sentence.animals = Array.from(text.slice(sentence.start, sentence.end).matchAll(/猫|魚を/g), (found) => {
        const start = sentence.start + found.index;
        return { start, end: start + found[0].length, label: found[0] === "猫" ? "CAT" : "FISH" };
      });
      for (const word of sentence.words) word.lemma = word.feats.Spoilt = "spoilt";
      sentence.bunsetsu = [];
    }
  }
};
const method = { settings: z.unknown(), annotator: () => annotate };
const task = { name: "animals", methods: { toy: async () => method } };
export const animals = spanLayer({ name: "animals", miscKey: "Animal", task });
`;

const { root, copy, kugiri, serving } = copiedPackage();
const model = join(root, "toy");
const TEXT = "𠮷だ。猫が魚を食べた。";
const SPANS = [
  { start: 3, end: 4, label: "CAT" },
  { start: 5, end: 7, label: "FISH" },
];

const parse = (input, ...flags) => kugiri(["parse", "--model", model, "--threads", "1", ...flags], input);

beforeAll(() => {
  copy();
  mkdirSync(join(root, "dist/layers/animals"));
  writeFileSync(join(root, "dist/layers/animals/layer.js"), TOY_LAYER);
  appendFileSync(join(root, "dist/layers/list.js"), 'export { animals } from "./animals/layer.js";\n');

  // The toy method never runs its network, so any component's files will do.
  cpSync("models/ja", model, { recursive: true });
  cpSync("test/fixtures/format-1/ready/constituency", join(model, "animals"), { recursive: true });
  const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "model.json"), "utf8"));
  const files = manifestOf("test/fixtures/format-1/ready").components.find(({ task }) => task === "constituency");
  const manifest = manifestOf(model);
  manifest.components.push({ ...files, task: "animals", method: "toy", layers: ["animals"] });
  writeFileSync(join(model, "model.json"), JSON.stringify(manifest));
});

test("JSON has its spans, in either kind of offsets, and nothing else that it wrote", () => {
  const flags = ["--format", "json", "--offsets", "codepoints"];
  const plain = JSON.parse(parse(TEXT, ...flags));
  const [first, second] = plain.sentences;
  expect(JSON.parse(parse(TEXT, ...flags, "--add", "animals")).sentences).toEqual([
    { ...first, animals: [] },
    { ...second, animals: SPANS },
  ]);
});

test("CoNLL-U holds it in MISC, and gives it back", async () => {
  const conllu = parse(TEXT, "--add", "animals", "--format", "conllu");
  expect(conllu.match(/Animal=[^|\n]*/g)).toEqual(["Animal=B-CAT", "Animal=B-FISH", "Animal=I-FISH"]);
  const { fromConllu, toConllu } = await import(join(root, "dist/library.js"));
  const documents = fromConllu(conllu.replace("B-CAT", "U-CAT"));
  expect(documents[1].sentences[0].animals).toEqual([
    { start: 0, end: 1, label: "CAT" },
    { start: 2, end: 4, label: "FISH" },
  ]);
  expect(documents.map((each) => toConllu(each)).join("")).toBe(conllu.replace("B-CAT", "U-CAT"));
});

test.each(["utf16", "codepoints"])("eval scores it in %s against spans in JSON Lines", (offsets) => {
  const gold = join(root, "gold.jsonl");
  writeFileSync(gold, JSON.stringify({ text: TEXT, animals: [SPANS[0], { ...SPANS[1], end: 6 }] }));
  const system = parse(TEXT, "--add", "animals", "--format", "json", "--offsets", offsets);
  expect(JSON.parse(kugiri(["eval", gold, "-", "--json"], system))).toMatchObject({
    Spans: { precision: 50, recall: 50 },
    ByLabel: { CAT: { f1: 100 }, FISH: { f1: 0 } },
  });
});

test("the server gives it and describes it", () =>
  serving(model, async (url) => {
    const body = JSON.stringify({ text: TEXT, add: ["animals"], offsets: "codepoints" });
    const headers = { "content-type": "application/json" };
    const reply = await fetch(new URL("/parse", url), { method: "POST", headers, body });
    expect((await reply.json()).sentences[1].animals).toEqual(SPANS);
    const { schemas } = (await (await fetch(new URL("/openapi.json", url))).json()).components;
    expect(schemas.Sentence.properties.animals.items.required).toEqual(["start", "end", "label"]);
    expect(schemas.ParseRequest.properties.add.items.enum).toContain("animals");
  }));
