/** How much work a parse gives each graph. It stands in for a test of speed, which a busy machine would fail. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { load, type Parser, readyModels } from "../src/index.js";
import { READY } from "../src/io/package-files.js";
import { openSource } from "../src/model/node/source.js";
import { loadRuntime } from "../src/runtime/node/onnx-runtime.js";

interface Work {
  sessions: number;
  calls: number;
  /** Sentences, or windows of running text. */
  items: number;
  /** Units or words, with their padding. */
  rows: number;
}

/** Each graph's bytes, by a name such as `ja/dependency/units`. */
const graphs = new Map<string, Buffer>();
for (const model of await readyModels()) {
  for (const { task, graphs: files } of (await openSource(model)).manifest.components) {
    for (const [graph, [file]] of Object.entries(files))
      graphs.set(`${model}/${task}/${graph}`, readFileSync(join(READY, model, task, file)));
  }
}

let work: Record<string, Work> = {};

const { InferenceSession } = await loadRuntime();
const create = InferenceSession.create.bind(InferenceSession);
vi.spyOn(InferenceSession, "create").mockImplementation(async (bytes, options) => {
  const [name] = [...graphs].find(([, file]) => file.equals(bytes));
  work[name] ??= { sessions: 0, calls: 0, items: 0, rows: 0 };
  const counts = work[name];
  counts.sessions++;
  const session = await create(bytes, options);
  const run = session.run.bind(session);
  session.run = (feeds) => {
    const inputs = Object.values(feeds);
    const [items, length] = (inputs.find(({ type }) => type === "int32") ?? inputs[0]).dims;
    counts.calls++;
    counts.items += items;
    counts.rows += items * length;
    return run(feeds);
  };
  return session;
});

/** The work of each graph that a new parser opens. */
async function workOf(model: string, use: (parser: Parser) => Promise<unknown>): Promise<Record<string, Work>> {
  work = {};
  const parser = await load(model);
  await use(parser);
  await parser.close();
  return work;
}

const SENTENCES = {
  ja: ["田中さんは京都で写真を撮った。", "明日は雨が降るらしい。", "弟が駅前の店で本を買った。"],
  zh: ["王老师昨天去了上海。", "这件衣服太贵了。", "孩子们在公园里唱歌。"],
  vi: ["Hôm qua trời mưa rất to. ", "Bạn đã ăn cơm chưa? ", "Tôi đang học ở Huế. "],
  lzh: ["王問於臣。", "山高而水深。", "其父耕於野。"],
};
const LINE = SENTENCES.ja.join("");
const PARSER = ["units", "words", "relations"].map((graph) => `ja/dependency/${graph}`);

test("a plain parse of a sentence calls each of the parser's graphs once, and opens no other", async () => {
  const done = await workOf("ja", (parser) => parser.parse("猫が魚を食べた。"));
  const once = (rows: number): Work => ({ sessions: 1, calls: 1, items: 1, rows });
  expect(done).toEqual({ [PARSER[0]]: once(8), [PARSER[1]]: once(7), [PARSER[2]]: once(7) });
});

test("tokenize runs no graph", async () => {
  expect(Object.keys(await workOf("ja", (parser) => parser.tokenize(LINE)))).toEqual([]);
});

test.for(["ja", "zh", "vi"])("%s encodes each sentence of a line once", async (model) => {
  const sentences = SENTENCES[model];
  const done = await workOf(model, (parser) => parser.parse(sentences.join("")));
  for (const graph of ["units", "words", "relations"])
    expect(done[`${model}/dependency/${graph}`].items, graph).toBe(sentences.length);
});

test("lzh, whose network reads across marks to find the ends, encodes a line at most twice", async () => {
  const model = "lzh";
  const done = await workOf(model, (parser) => parser.parse(SENTENCES[model].join("")));
  expect(done[`${model}/dependency/units`].items).toBeLessThanOrEqual(1 + SENTENCES[model].length);
  expect(done[`${model}/dependency/words`].items).toBe(SENTENCES[model].length);
});

test.for([
  ["ja", ["entities"]],
  ["ja", ["phrases"]],
  ["ja", ["roles"]],
  ["ja", ["bunsetsu", "entities", "phrases", "roles"]],
  ["zh", ["entities"]],
] as const)("%s runs the parser's graphs no more for %j", async ([model, add]) => {
  const line = SENTENCES[model].join("");
  const plain = await workOf(model, (parser) => parser.parse(line));
  const added = await workOf(model, (parser) => parser.parse(line, { add }));
  expect(added).toMatchObject(plain);
  expect(Object.keys(added).length).toBeGreaterThan(Object.keys(plain).length);
  for (const [graph, { items }] of Object.entries(added)) expect(items, graph).toBe(SENTENCES[model].length);
});

test("ja-luw opens ja once for entities and roles, and runs each model's unit encoder once", async () => {
  const done = await workOf("ja-luw", (parser) => parser.parse(LINE, { add: ["entities", "roles"] }));
  const once = { sessions: 1, items: SENTENCES.ja.length };
  expect(done).toMatchObject({ "ja-luw/dependency/units": once, "ja/dependency/units": once });
  for (const [graph, counts] of Object.entries(done)) expect(counts, graph).toMatchObject(once);
});

const MANY = Array.from({ length: 300 }, (_, index) => SENTENCES.ja[index % 3]);
const add = ["entities", "phrases", "roles"] as const;

test.for<[string, (parser: Parser) => Promise<unknown>]>([
  ["one line", (parser) => parser.parse(MANY.join(""), { add })],
  ["a list", (parser) => parser.parseAll(MANY, { add })],
  [
    "a stream",
    async (parser) => {
      for await (const _ of parser.stream(MANY, { add }));
    },
  ],
])("many sentences in %s share few calls, with little padding", async ([, use]) => {
  const done = await workOf("ja", use);
  for (const [graph, { calls, items }] of Object.entries(done)) {
    expect(items, graph).toBe(MANY.length);
    expect(calls, graph).toBeLessThanOrEqual(MANY.length / 5);
  }
  expect(done["ja/dependency/units"].rows).toBeLessThan(1.4 * MANY.join("").length);
});
