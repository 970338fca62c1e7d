// @module-tag slow
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { kugiri, main, scratch } from "../../test/cli.js";
import { conllu } from "../../test/documents.js";
import { print } from "./terminal.js";

const folder = scratch();
const TEXT = "猫\x1b[2Jだ\x9b\u202e";
writeFileSync(join(folder, "a.txt"), TEXT);
writeFileSync(join(folder, "a.conllu"), conllu("1 猫 _ X _ _ 0 root _ _"));

test.each([
  [["parse", TEXT]],
  [["parse", TEXT, "--out", "out"]],
  [["parse", `--${TEXT}`]],
  [["parse", "--format", TEXT]],
  [["parse", "--format", "tree", "a.txt"]],
  [["search", "pattern { X [] }", `${TEXT}.conllu`]],
  [["eval", `${TEXT}.conllu`, "a.conllu"]],
  [["tokenizer", "inspect", `--${TEXT}`]],
  [[TEXT]],
])("command %# spells out control characters", async (args) => {
  const { stdout, stderr } = await kugiri(args, "", folder);
  expect(stdout + stderr).toContain("\\u001b");
  expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test("data keeps them in a pipe", async () => {
  const { stdout } = await kugiri(["parse", "--format", "words", "a.txt"], "", folder);
  expect(stdout.replaceAll(" ", "")).toBe(`${TEXT}\n`);
});

test("data loses them on a terminal, but for tabs and line ends", async () => {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  await print(`${TEXT}\t\r\r\n`, true);
  const written = write.mock.calls.map(([text]) => text);
  write.mockRestore();
  expect(written).toEqual(["猫\\u001b[2Jだ\\u009b\\u202e\t\\u000d\r\n"]);
});

test.each([
  ["parse a.txt", false],
  ["parse absent.txt", false],
  ["parse a.txt --out out", false],
  ["search pattern{X[]} a.conllu", false],
  ["eval a.conllu a.conllu", false],
  ["--help", false],
  ["parse", true],
])("whether %s opens stdin is %s", (command, opens) => {
  const watch = `const { get } = Object.getOwnPropertyDescriptor(process, "stdin");
    Object.defineProperty(process, "stdin", { get: () => (console.error("opened stdin"), get.call(process)) });`;
  const args = ["--import", `data:text/javascript,${encodeURIComponent(watch)}`, main, ...command.split(" ")];
  const { stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8", input: "" });
  expect(stderr.includes("opened stdin")).toBe(opens);
});
