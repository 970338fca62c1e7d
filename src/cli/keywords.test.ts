// @module-tag slow
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kugiri, root, scratch } from "../../test/cli.js";
import { keywords, load } from "../index.js";

const folder = scratch();
const ROWS = ["駐車場が狭い。", "駐車場の料金が高い。", "", "レジが遅い。サーバーが落ちた。", "レジが少ない。"];
const TABLE = `Shop,text\n${ROWS.map((text, index) => `${index < 3 ? "=郊外" : "駅前"},${text}\n`).join("")}`;
const run = (flags, input = TABLE) => kugiri(["keywords", ...flags], input, folder);
const records = ({ stdout }) => stdout.trim().split("\n").map(JSON.parse);

test("it gives what the library does", async () => {
  const expected = await keywords((await load("ja", { threads: 1 })).stream(ROWS));
  expect(records(await run(["--format", "json"], ROWS.join("\n")))).toEqual(
    expected.map((each) => ({ ...each, score: expect.closeTo(each.score, 2) })),
  );
});

test("groups line up in a table, and are no formulas in CSV", async () => {
  const flags = ["--column", "text", "--by", "shop", "--top", "1"];
  expect((await run(flags)).stdout).toBe(
    [
      "shop: =郊外",
      "word    count  documents  score",
      `駐車場      2          2    3.8  ${"█".repeat(20)}`,
      "",
      "shop: 駅前",
      "word    count  documents  score",
      `レジ        2          2    3.8  ${"█".repeat(20)}\n`,
    ].join("\n"),
  );
  expect((await run([...flags, "--format", "csv"])).stdout).toContain(`score\n"'=郊外",駐車場,2,2,3.819\n`);
});

test("a stop word stops a variant, and files may be the documents", async () => {
  writeFileSync(join(folder, "stop.txt"), "\ufeffサーバ\r\n料金\r\n");
  for (const name of ["a.txt", "b.txt"]) writeFileSync(join(folder, name), ROWS.join("\n"));
  const found = records(await run(["a.txt", "b.txt", "--whole-files", "--stop-words", "stop.txt", "--format", "json"]));
  expect(found.map(({ word, count, documents }) => `${word} ${count} ${documents}`).sort()).toEqual([
    "レジ 4 2",
    "駐車場 4 2",
  ]);
});

test("a line that is parsed in parts is one document", async () => {
  const [pair] = records(await run(["--pairs", "--format", "json"], `${ROWS[1]}${" ".repeat(500)}`.repeat(110)));
  expect(pair).toEqual({ word: "駐車場", partner: "料金", count: 110, documents: 1, score: 110 });
});

test("a folder of format 1 gives keywords", async () => {
  const flags = ["--model", join(root, "test/fixtures/format-1/trained"), "--input", "words", "--format", "json"];
  expect(records(await run(flags, "猫 が 魚 を 食べ た 。")).map(({ word }) => word)).toContain("魚");
});

test.each([
  [["--column", "text", "--by", "店"], 'there is no column "店" for --by. Besides the text, the columns are "Shop".'],
  [["--by", "Shop"], "--input text has no columns for --by"],
])("%j is refused", async (flags, message) => {
  expect(await run(flags)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});
