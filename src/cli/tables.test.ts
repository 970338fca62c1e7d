// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { kugiri, scratch } from "../../test/cli.js";

const folder = scratch();
const run = (args, input?) => kugiri(typeof args === "string" ? args.split(" ") : args, input, folder);
const rowsOf = ({ stdout }) => Papa.parse(stdout, { header: true, delimiter: ",", skipEmptyLines: true }).data;
const SURVEY = 'id,店,感想\r\n001,渋谷,"部屋が狭い。\n東京に行った。"\r\n002,上野,\r\n003,=新宿,料理が高い。\r\n';
const ADJECTIVES = "pattern { A [upos=ADJ] }";

test("a row of cp932 is a line of JSON, and so is one with no text", async () => {
  // 店,文 and 猫,雨
  const bytes = Buffer.from("93582c95b60d0a944c2c894a0d0a944c2c0d0a", "hex");
  const { stdout } = await run("words --column 文 --encoding cp932", bytes);
  expect(JSON.parse(`[${stdout.trim().replace("\n", ",")}]`)).toMatchObject([
    { 店: "猫", text: "雨", sentences: [{ words: [{ form: "雨" }] }] },
    { 店: "猫", text: "", sentences: [] },
  ]);
});

test("a file of CSV begins with a byte order mark, and has a row for each word", async () => {
  writeFileSync(join(folder, "survey.txt"), `\ufeff${SURVEY.replaceAll(",", "\t")}`, "utf16le");
  await run("words survey.txt --column 感想 --format csv --out words");
  const stdout = readFileSync(join(folder, "words/survey.csv"), "utf8");
  expect(stdout).toMatch(/^\ufeffid,店,sent_id,start,end,word_id,form,lemma,/);
  expect(rowsOf({ stdout }).filter(({ upos }) => upos === "ADJ")).toMatchObject([
    { id: "001", 店: "渋谷", form: "狭い", start: "3" },
    { id: "003", 店: "'=新宿", form: "高い", sent_id: "3" },
  ]);
});

test("--rows adds its layer", async () => {
  expect(rowsOf(await run("parse --column 感想 --rows entities", SURVEY))).toMatchObject([
    { id: "001", sent_id: "1-2", start: "7", form: "東京", label: "GPE", sentence: "東京に行った。" },
  ]);
});

test("a field that only a late record has is kept", async () => {
  const input = `${'{"id":9007199254740993,"text":""}\n'.repeat(1000)}{"id":-9007199254740993,"late":[1],"text":"猫"}\n`;
  expect(rowsOf(await run("words --input jsonl --format csv", input))).toMatchObject([
    { id: "-9007199254740993", form: "猫", other_fields: '{"late":[1]}' },
  ]);
});

test("search gives a row's other cells, also from a parse that was saved", async () => {
  const expected = [{ input_id: "001", 店: "渋谷" }, { input_id: "003" }];
  expect(rowsOf(await run(["search", ADJECTIVES, "--column", "感想", "--format", "csv"], SURVEY))).toMatchObject(
    expected,
  );
  for (const format of ["conllu", "json"]) {
    const { stdout: saved } = await run(`words --column 感想 --format ${format}`, SURVEY);
    expect(rowsOf(await run(["search", ADJECTIVES, "--format", "csv"], saved))).toMatchObject(expected);
    const { stdout } = await run(["search", ADJECTIVES, "--count", "meta.店,A.lemma"], saved);
    expect(stdout).toBe("1\t=新宿\t高い\n1\t渋谷\t狭い\n");
  }
});

test("the fields in CoNLL-U's comments are read back, and written once", async () => {
  const { stdout: saved } = await run("words --column 感想 --format conllu", SURVEY);
  expect(rowsOf(await run("words --input conllu --format csv", saved))[0]).toMatchObject({ id: "001", form: "部屋" });
  const { stdout } = await run("words --input conllu --format conllu", saved);
  expect(stdout.match(/^# meta::id.*/gm)).toEqual(["# meta::id = 001", "# meta::id = 001", "# meta::id = 003"]);
});

test("search keeps a number of JSON Lines as it was written", async () => {
  const input = '{"n": 9007199254740993, "text": "高い。"}';
  const { stdout } = await run(["search", ADJECTIVES, "--format", "json"], input);
  expect(stdout).toMatch(/,"n":9007199254740993}\n$/);
});

test("the rows before a fault are written", async () => {
  const result = await run("words --column 文 --format csv", 'id,文\n1,猫\n2,"犬\n3,鳥\n');
  expect(rowsOf(result)).toMatchObject([{ id: "1", form: "猫" }]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("stdin:3: a quotation mark") });
});

test.each([
  ["words --input csv --format csv", SURVEY, 'The columns are "id", "店", "感想".'],
  ["words --column 感想", Buffer.from("d0cf11e0a1b11ae1", "hex"), '"CSV UTF-8"'],
  ["words --column 感想 --input text", SURVEY, "Use --input csv."],
  ["parse --rows entities --format json", "", "Use --format csv."],
])("%s is refused", async (args, input, message) => {
  expect(await run(args, input)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});
