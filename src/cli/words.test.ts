// @module-tag slow
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kugiri, main, root, scratch, start } from "../../test/cli.js";
import { loadTokenizer } from "../tokenizer.js";

const folder = scratch();
const words = (flags, input) => kugiri(["words", ...flags.split(" ").filter(Boolean)], input, folder);
const TEXT = "猫が走る。犬も走る。\n\n雨だ。\n";
const sentence = (index) => `第${index}回の会議は「東京。」で開かれた😊。`;

test("writes MeCab's lines, with one EOS for each line of text", async () => {
  const { stdout, stderr } = await words("", TEXT);
  expect(stdout).toContain("猫\t名詞,普通名詞,一般,*,*,*,猫,ネコ,ネコ\n");
  expect([stdout.replace(/\t.*\n/g, " "), stderr]).toEqual([
    "猫 が 走る 。 犬 も 走る 。 EOS\nEOS\n雨 だ 。 EOS\n",
    "",
  ]);
});

test.each([
  ["-Owakati", TEXT, "猫 が 走る 。 犬 も 走る 。\n\n雨 だ 。\n"],
  ["--format words --sentences", TEXT, "猫 が 走る 。\n犬 も 走る 。\n\n雨 だ 。\n"],
  ["--format words --input paragraphs", "猫が走\nる。雨だ。\n", "猫 が 走る 。\n雨 だ 。\n"],
  ["--format words --input words", "猫が 走る\n", "猫が 走る\n"],
  ["--format words --model zh", "我喜欢读书。\n", "我 喜欢 读书 。\n"],
  ["--format words --encoding cp932", Buffer.from([0x94, 0x4c, 0x82, 0xbe]), "猫 だ\n"],
  ["--format ruby", "猫だ\n", "<p><ruby>猫<rt>ねこ</rt></ruby>だ</p>\n"],
  ["--format ruby --grade 1", "犬と猫\n", "<p>犬と<ruby>猫<rt>ねこ</rt></ruby></p>\n"],
  ["--format conllu --lemma norm", "する\n", expect.stringMatching(/^1\tする\t為る\t\w+\t\S+\t\S+\t_\t_\t/m)],
  ["--input jsonl --offsets codepoints", '{"id":7,"text":"😊猫"}', expect.stringMatching(/^{"id":7,.*"猫","start":1,/)],
])("%s", async (flags, input, stdout) => {
  expect(await words(flags, input)).toEqual({ stdout, stderr: "", status: 0 });
});

test.each([
  ["--format tree", /run kugiri parse --format tree/],
  ["--format yaml", /Choose from mecab, words/],
  ["--format ruby --model th", /Ruby needs readings/],
  ["--grade 3", /--grade needs --format ruby/],
  ["--format ruby --grade 7", /from 1 to 6, or 9/],
  ["--model old", /has no tokenizer\. Add one with: kugiri add-tokenizer old/],
])("refuses %s with the remedy", async (flags, message) => {
  cpSync(join(root, "models/ain"), join(folder, "old"), { recursive: true });
  const manifest = JSON.parse(readFileSync(join(folder, "old/model.json"), "utf8"));
  manifest.components = manifest.components.filter(({ task }) => task !== "tokenizer");
  writeFileSync(join(folder, "old/model.json"), JSON.stringify(manifest));
  expect(await words(flags, "猫\n")).toEqual({ stdout: "", stderr: expect.stringMatching(message), status: 1 });
});

test("what comes before a refused line is written first", async () => {
  const { stdout, stderr, status } = await words("-Owakati", `猫だ\na${"\u0301".repeat(1001)}\n犬だ\n`);
  expect([stdout, stderr, status]).toEqual(["猫 だ\n", expect.stringMatching(/^stdin:2: /), 1]);
});

test("answers each line of a pipe before the next comes", async () => {
  const child = start(["words", "-Owakati"]);
  const closed = once(child, "close");
  for (const animal of ["猫", "犬"]) {
    child.stdin.write(`${animal}だ\n`);
    expect(String(await Promise.race([once(child.stdout, "data"), closed]))).toBe(`${animal} だ\n`);
  }
  child.stdin.end();
  await closed;
});

test("a long line, written in parts, has the library's sentences", async () => {
  const text = Array.from({ length: 3000 }, (_, index) => sentence(index)).join("");
  const sentences = (await loadTokenizer("ja")).sentences(text);
  expect(JSON.parse((await words("--format json", text)).stdout)).toEqual({ text, sentences });
  const forms = sentences.flatMap((each) => each.words.map(({ form }) => form)).join(" ");
  expect((await words("-Owakati", text)).stdout).toBe(`${forms}\n`);
  expect((await words("", text)).stdout.replace(/\t.*\n/g, " ")).toBe(`${forms} EOS\n`);
});

test("two threads write what one does, with the dictionary, and neither loads ONNX Runtime", async () => {
  writeFileSync(join(folder, "many.txt"), Array.from({ length: 60_000 }, (_, index) => sentence(index)).join("\n"));
  writeFileSync(join(folder, "list.txt"), "回の会議\n");
  // Either runtime would need one of these, and a preloaded script runs on every thread.
  const guard = "process.dlopen = WebAssembly.instantiate = () => require('node:fs').writeFileSync('loaded', '');";
  writeFileSync(join(folder, "guard.cjs"), guard);
  const run = (threads) => {
    const args = `words many.txt -Owakati --dictionary list.txt --threads ${threads}`.split(" ");
    return execFileSync(process.execPath, ["-r", "./guard.cjs", main, ...args], { cwd: folder, maxBuffer: 1e8 });
  };
  const one = run(1);
  expect(one.toString().match(/ 回の会議 /g)).toHaveLength(60_000);
  expect(run(2).equals(one)).toBe(true);
  expect(() => readFileSync(join(folder, "loaded"))).toThrow("ENOENT");
});

test("--out resumes, and does not take its output for a parse", async () => {
  mkdirSync(join(folder, "corpus"));
  writeFileSync(join(folder, "corpus/a.txt"), "雨だ。\n");
  const flags = "corpus --out out --format conllu";
  expect((await words(flags)).stderr).toContain("Parsed 1 of 1");
  expect((await words(flags)).stderr).toContain("1 already done");
  await kugiri(["parse", ...flags.split(" ")], "", folder);
  expect(readFileSync(join(folder, "out/a.conllu"), "utf8")).toContain("\troot\t");
});
