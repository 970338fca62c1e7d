import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, scratch } from "./cli.js";

const folder = scratch();

test("the packed package parses outside the checkout, even without its optional native runtime", () => {
  const run = (command, args, input = "") =>
    execFileSync(command, args, { cwd: folder, input, encoding: "utf8", stdio: "pipe" });
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  // A copy without scripts, as packing the checkout would rebuild it under the other tests.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  for (const path of ["dist", "models/ja"]) cpSync(join(root, path), join(folder, "source", path), { recursive: true });
  writeFileSync(join(folder, "source/package.json"), JSON.stringify(manifest));
  const [{ filename }] = JSON.parse(run("npm", ["pack", "./source", "--json"]));
  run("npm", ["install", `./${filename}`, "--omit=optional", "--prefer-offline", "--no-audit"]);
  expect(run("npx", ["kugiri", "parse", "--format", "words"], "どこの村でも当然だった。")).toBe(
    "どこ の 村 で も 当然 だっ た 。\n",
  );
  const program = 'import { load } from "kugiri"; console.log((await (await load("ja")).tokenize("走った"))[0].lemma);';
  expect(run("node", ["--input-type=module", "--eval", program])).toBe("走る\n");
});

test("the models stay within their size budgets", () => {
  const megabytes = (path) =>
    readdirSync(join(root, "models", path), { recursive: true })
      .map((file) => statSync(join(root, "models", path, file)))
      .reduce((total, entry) => total + (entry.isFile() ? entry.size / 1e6 : 0), 0);
  const others = ["lzh", "zh", "th", "vi", "ain"].map(megabytes);
  expect(megabytes("ja/dependency")).toBeLessThan(15);
  expect(megabytes("ja") + megabytes("ja-luw")).toBeLessThan(32);
  expect(Math.max(...others)).toBeLessThan(6);
  expect(others.reduce((a, b) => a + b)).toBeLessThan(28);
});
