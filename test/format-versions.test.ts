/** The model folders that earlier releases saved. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { load } from "../src/index.js";
import { kugiri, root, scratch } from "./cli.js";
import { python } from "./reference-tools.js";

const folder = scratch();
const fixture = (name) => join(root, "test/fixtures", name);
const PARSER = ["words", "dependency", "bunsetsu", "compounds"];
const LAYERS = {
  "format-1/ready": [...PARSER, "phrases", "roles"],
  "format-1/trained": PARSER,
  "format-1/transformer": PARSER,
  "format-2/japanese": [...PARSER, "forms", "entities", "phrases", "roles"],
  "format-2/tuned": [...PARSER, "roles"],
  "format-2/word-list": PARSER,
  "format-2/borrowing": ["words", "entities"],
  "format-2/tagger": ["words"],
  "format-2/biaffine": PARSER,
  "format-2/triangle": ["words", "dependency", "compounds"],
  "format-2/frozen": PARSER,
  "format-2/adapters": ["words"],
  "format-2/shift-reduce": ["words", "phrases"],
  "format-2/seq2seq": ["words", "phrases"],
  "format-2/crf": ["roles"],
};
/** These cannot find words, so they are given the words and predicates of their answers. */
const GIVEN_WORDS = ["format-2/shift-reduce", "format-2/seq2seq", "format-2/crf"];
/** These have no graphs, so the back end runs them. */
const IN_PYTORCH = ["format-2/adapters"];

function answers(name, revive) {
  const lines = readFileSync(fixture(`${name}.answers.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line, revive));
}

/** Another processor rounds differently, so a confidence need only be within 0.05. */
const roughly = (key, value) => (key === "confidence" ? expect.closeTo(value, 1) : value);
const unanswered = (key, value) =>
  key === "predicates" ? value.map(({ start, end }) => ({ start, end, frame: "", args: [] })) : value;

function inputs(name) {
  if (!GIVEN_WORDS.includes(name)) return answers(name).map(({ text }) => text);
  return answers(name, (key, value) => (key === "phrase" ? undefined : unanswered(key, value)));
}

async function expectItsAnswers(name) {
  const parser = await load(fixture(name), { threads: 1, python });
  expect(parser.layers.toSorted()).toEqual(LAYERS[name].toSorted());
  const add = LAYERS[name].filter((layer) => !["words", "dependency", "forms"].includes(layer));
  // A later release may add fields.
  expect(await parser.parseAll(inputs(name), { add }).finally(() => parser.close())).toMatchObject(
    answers(name, roughly),
  );
}

for (const name of Object.keys(LAYERS)) {
  const tags = IN_PYTORCH.includes(name) ? ["slow"] : [];
  test(`${name} opens whole, and gives the answers that it gave`, { tags }, () => expectItsAnswers(name));
}

test.each([
  ["format-1/ready", "dependency", "LAS"],
  ["format-1/trained", "dependency", "LAS"],
  ["format-1/transformer", "dependency", "LAS"],
  ["format-2/japanese", "dependency", "LAS"],
  ["format-2/word-list", "dependency", "LAS"],
  ["format-2/adapters", "words", "UPOS"],
])("training goes on from %s", { tags: "slow" }, async (name, task, metric) => {
  const out = join(folder, name.replace("/", "-"));
  const treebank = fixture("format-1/train.conllu");
  const flags = ["--task", task, "--train", treebank, "--dev", treebank, "--steps", "1", "--out", out];
  const { status, stderr } = await kugiri(["train", "--from", fixture(name), ...flags]);
  expect(status, stderr).toBe(0);
  const { format, scores } = JSON.parse(readFileSync(join(out, "model.json"), "utf8"));
  expect(format).toBe(3);
  // One step from random weights would score next to nothing.
  expect(scores.dev[metric]).toBeGreaterThan(90);
});
