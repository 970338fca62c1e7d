// @module-tag slow
/** The `arguments` method, from a recipe to a parse, and the scoring of cases. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { load } from "../src/index.js";
import { kugiri, root, scratch } from "./cli.js";

const folder = scratch();
const run = (flags: string, input = "") => kugiri(flags.split(" "), input, folder);
const write = (name: string, lines: unknown[]) =>
  writeFileSync(join(folder, name), lines.map((line) => JSON.stringify(line)).join("\n"));

/** A topic is the subject if the clause has an object, and else the object. No particle says so. */
function sentences(person: string, thing: string) {
  const line = (text, cases) => {
    const at = (word) => ({
      start: [...text.slice(0, text.indexOf(word))].length,
      end: [...text.split(word)[0], ...word].length,
    });
    const args = Object.entries(cases).map(([name, word]) => ({ case: name, ...at(word), kind: "dep" }));
    return { text, predicates: [{ ...at("読んだ"), type: "verb", args }] };
  };
  const cases = { ガ: person, ヲ: thing };
  return [line(`${person}は${thing}を読んだ。`, cases), line(`${thing}は${person}が読んだ。`, cases)];
}

function example(sentence: string, frameID: number) {
  const args = [0, 1].map((role) => ({ argrole: `Arg${role}`, word_start: 2 * role, word_end: 2 * role + 1 }));
  return { sentence, predicate: { word_start: 4, word_end: 4, frameID }, args };
}

const options = { thesaurus: ["thesaurus.jsonl"], frames: "frames.jsonl", usual: "usual.txt", hidden: 14, rows: 512 };
const recipe = { task: "roles", method: "arguments", on: "ja", train: "train.jsonl", dev: "test.jsonl", options };

beforeAll(async () => {
  write(
    "train.jsonl",
    ["兄", "先生", "学生", "母"].flatMap((who) => ["本", "新聞", "手紙"].flatMap((what) => sentences(who, what))),
  );
  write("test.jsonl", [...sentences("𠮷田", "雑誌"), { ...sentences("姉", "詩")[0], fragment: true }]);
  write("thesaurus.jsonl", [example("棋士 が 手 を 読む", 1), example("子供 が 本 を 読む", 2)]);
  write("frames.jsonl", [{ frameID: 2, path: ["読書"], roles: ["対象_Arg1"], description: ["Arg0: 読む人"] }]);
  writeFileSync(join(folder, "usual.txt"), "# Usual senses\n2 読む\n");
  write("toy.yaml", [{ ...recipe, steps: 40, checks: 1, rate: 0.01, threads: 1 }]);
  const { status, stderr } = await run("train toy.yaml --out toy");
  expect(status, stderr).toBe(0);
});

async function rolesOf(model: string, text: string, borrow?: object) {
  const parser = await load(model, { threads: 1, add: ["roles"], borrow });
  const [{ predicates }] = (await parser.parse(text)).sentences;
  await parser.close();
  return predicates.map(({ frame, frameName, args }) => [
    `${frame} ${frameName}`,
    ...args.map(({ role, name, head, ...arg }) => `${arg.case} ${role} ${name} ${text.slice(head.start, head.end)}`),
  ]);
}

const READ = [["2 読書", "を Arg1 対象 小説", "が Arg0 読む人 父"]];

test("it learns cases on a parser, and takes frames and names from a thesaurus", async () => {
  expect(JSON.parse(readFileSync(join(folder, "toy/model.json"), "utf8")).scores.dev.Cases).toBe(100);
  expect(await rolesOf(join(folder, "toy"), "小説は父が読んだ。")).toEqual(READ);
});

test("a model that is trained from it has its thesaurus, and vectors of its own", async () => {
  writeFileSync(join(folder, "vectors.txt"), "読む よむ\t1 -1\n");
  write("more.yaml", [{ ...recipe, on: undefined, from: "./toy", options: { vectors: "vectors.txt" }, steps: 1 }]);
  const { status, stderr } = await run("train more.yaml --out more");
  expect(status, stderr).toBe(0);
  const { components } = JSON.parse(readFileSync(join(folder, "more/model.json"), "utf8"));
  expect(components.find(({ task }) => task === "roles").files).toHaveProperty(["vectors.bin"]);
  expect(await rolesOf(join(folder, "more"), "小説は父が読んだ。")).toEqual(READ);
});

test("another parser borrows it", async () => {
  expect(await rolesOf("ja-luw", "小説は父が読んだ。", { roles: join(folder, "toy") })).toEqual(READ);
});

test("it keeps the word encoder that it learned on when the parser is tuned", async () => {
  const treebank = join(root, "test/fixtures/format-1/train.conllu");
  const { status, stderr } = await run(`train --train ${treebank} --from ./toy --steps 1 --threads 1 --out tuned`);
  expect(status, stderr).toBe(0);
  const { components } = JSON.parse(readFileSync(join(folder, "tuned/model.json"), "utf8"));
  expect(Object.keys(components.find(({ task }) => task === "encoder").graphs)).toEqual(["units", "words"]);
  expect(await rolesOf(join(folder, "tuned"), "小説は父が読んだ。")).toEqual(READ);
});

test.each(["utf16", "codepoints"])("eval scores a parse in %s, and leaves fragments out", async (offsets) => {
  const { stdout } = await run(`parse --model ./toy --add roles --input jsonl --offsets ${offsets} test.jsonl`);
  const scores = JSON.parse((await run("eval test.jsonl - --json", stdout)).stdout);
  expect([scores.Cases, scores.ByKind.dep]).toMatchObject([{ correct: 4, gold: 4, system: 4 }, { recall: 100 }]);
});

test("eval does not take the gold predicates that a parse carries along for its own", async () => {
  const { stdout } = await run("parse --input jsonl test.jsonl");
  expect((await run("eval test.jsonl -", stdout)).stderr).toMatch(/:1: this document has no predicates.*--add roles/);
});

test.each([
  [{ on: undefined }, /word states of a biaffine parser.*"on"/],
  [{ method: "crf", on: undefined, options: {} }, /has cases, and no roles.*method: arguments/],
  [{ train: "thesaurus.jsonl" }, /no arguments with cases/],
  [{ options: { ...options, thesaurus: [] } }, /usual.txt:2: .*no example of 読む with the frame 2/],
])("a recipe with %j is refused", async (changes, message) => {
  write("bad.yaml", [{ ...recipe, ...changes, steps: 1 }]);
  expect((await run("train bad.yaml --out bad --overwrite")).stderr).toMatch(message);
});
