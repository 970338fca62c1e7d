import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { load } from "../src/index.js";
import { kugiri, scratch } from "./cli.js";
import { tinyBackbone } from "./tiny-backbones.js";

const folder = scratch();
const run = (flags: string, input = "") => kugiri(flags.split(" "), input, folder);

/** The first word's role depends on the predicate that follows it, which a causal model must be shown. */
function example(noun: string, verb: string, argrole: string, frameID: number): string {
  const predicate = { word_start: 2, word_end: 2, frameID };
  return JSON.stringify({ sentence: `${noun} が ${verb}`, predicate, args: [{ argrole, word_start: 0, word_end: 1 }] });
}
const examples = (nouns: string[]): string[] =>
  nouns.flatMap((noun) => [example(noun, "走る", "Arg0", 1), example(noun, "壊れる", "Arg1", 2)]);

test.each(["builtin", "gpt_neox"] as const)("learns roles and frames on %s", async (name) => {
  const backbone = name === "builtin" ? name : await tinyBackbone(name);
  const test = [...examples(["車"]), example("馬", "走る", "Unseen", 3)];
  writeFileSync(join(folder, "train.jsonl"), examples(["猫", "子供", "先生", "鳥", "馬", "機械"]).join("\n"));
  writeFileSync(join(folder, "test.jsonl"), test.join("\n"));
  const recipe = { task: "roles", backbone, train: "train.jsonl", dev: "test.jsonl", steps: 40, checks: 1 };
  writeFileSync(join(folder, "toy.yaml"), JSON.stringify({ ...recipe, options: { width: 32 }, rate: 0.005 }));
  expect(await run(`train toy.yaml --out ${name}`)).toMatchObject({ status: 0 });

  const { stdout } = await run(`parse --model ${name} --input roles test.jsonl`);
  const scores = JSON.parse((await run("eval test.jsonl - --json", stdout)).stdout);
  expect([scores.Roles.f1, scores.Frames.f1, scores.ByRole.Unseen.f1]).toEqual(
    [200 / 3, 200 / 3, 0].map((x) => expect.closeTo(x)),
  );
  expect(JSON.parse(readFileSync(join(folder, name, "model.json"), "utf8")).scores.dev.Roles).toBe(66.67);
  expect((await run(`parse --model ${name}`, "猫が走る\n")).stderr).toMatch(/cannot find words.*--input roles/);
});

describe("ja", async () => {
  const ja = await load("ja", { add: ["roles"] });

  test.each([
    ["彼は友人を家に招いた。", ["招いた 勧誘 Arg0=彼は Arg1=友人を Arg2=家に"]],
    ["曖昧な説明が誤解を招いた。", ["招いた 因果 Arg2=曖昧な説明が Arg1=誤解を"]],
    ["昨日、生徒が先生に褒められた。", ["褒められた 賞賛 ArgM_TMP=昨日 Arg1=生徒が Arg0=先生に"]],
    ["この本は太郎が書いた。", ["書いた 生成 Arg1=この本は Arg0=太郎が"]],
    ["こんにちは。", []],
  ])("%s", async (text, wanted) => {
    const [{ predicates }] = (await ja.parse(text)).sentences;
    const found = predicates?.map(({ start, end, frameName, args }) =>
      [text.slice(start, end), frameName, ...args.map((arg) => `${arg.role}=${text.slice(arg.start, arg.end)}`)].join(
        " ",
      ),
    );
    expect(found).toEqual(wanted);
  });
});
