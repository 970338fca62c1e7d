import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { root, scratch } from "./cli.js";
import { python } from "./reference-tools.js";

const folder = scratch();
const library = JSON.stringify(pathToFileURL(join(root, "dist/index.js")).href);
const PROGRAM = `import(${library}).then(({ load }) => load("ja")).then((ja) => ja.tokenize("猫だ")).then(([{ form }]) => console.log(form))`;
const IN_WORKER = `new (require("node:worker_threads").Worker)(${JSON.stringify(PROGRAM)}, { eval: true })`;

// ONNX Runtime's telemetry begins by writing a device id and a queue of events under the home folder.
test.each([
  ["the command line", process.execPath, [join(root, "dist/bin/kugiri.js"), "parse", "--format", "words"]],
  ["the library", process.execPath, ["--eval", PROGRAM]],
  ["the library in a worker", process.execPath, ["--eval", IN_WORKER]],
  ["the back end", python, ["-c", "import kugiri_backend, onnxruntime; print(input())"]],
])("%s starts no telemetry", (_, command, args) => {
  const home = mkdtempSync(join(folder, "home-"));
  const env = { HOME: home, PYTHONPATH: join(root, "backend"), PYTHONUTF8: "1" };
  expect(execFileSync(command, args, { env, input: "猫", encoding: "utf8" })).toBe("猫\n");
  expect(readdirSync(home)).toEqual([]);
});
