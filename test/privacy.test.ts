// @module-tag slow
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { main, root, scratch } from "./cli.js";
import { python } from "./reference-tools.js";

const folder = scratch();
const IMPORT = `import(${JSON.stringify(pathToFileURL(join(root, "dist/index.js")).href)})`;
/** Prints a word, and whether kugiri then counts on the native runtime. */
const program = (options = {}) => `${IMPORT}.then(async ({ load }) => {
  const options = ${JSON.stringify(options)};
  const [{ form }] = (await (await load("ja", options)).parse("猫だ")).sentences[0].words;
  const runtime = await import(${JSON.stringify(pathToFileURL(join(root, "dist/runtime/node/onnx-runtime.js")).href)});
  console.log(form, runtime.hasNativeRuntime(options) ? "native" : "wasm");
})`;
const inWorker = (code, options = "") =>
  `new (require("node:worker_threads").Worker)(${JSON.stringify(code)}, { eval: true, ${options} })`;
const FAST = program({ nativeInWorker: true });

/** ONNX Runtime's telemetry begins by writing a device id and a queue of events under the home folder. */
async function runSilently(command, args, setting?: string): Promise<string> {
  const home = mkdtempSync(join(folder, "home-"));
  const env = { HOME: home, PYTHONPATH: join(root, "backend"), PYTHONUTF8: "1", ORT_DISABLE_TELEMETRY: setting };
  const running = promisify(execFile)(command, args, { cwd: root, env });
  running.child.stdin?.on("error", () => {}).end("猫");
  const { stdout } = await running;
  expect(readdirSync(home)).toEqual([]);
  return stdout.trim();
}

test.each([undefined, "", "0"])(
  "the command line and the back end start no telemetry when it is set to %j",
  async (value) => {
    expect(await runSilently(process.execPath, [main, "parse", "--format", "words"], value)).toBe("猫");
    expect(await runSilently(python, ["-c", "import kugiri_backend, onnxruntime; print(input())"], value)).toBe("猫");
  },
);

test.each([
  ["on the main thread", program(), undefined, "native"],
  ["with an empty setting", program(), "", "native"],
  ["with the setting 0", program(), "0", "native"],
  [
    "when the host undoes the setting",
    `${IMPORT}.then(() => { delete process.env.ORT_DISABLE_TELEMETRY; ${program()} })`,
    undefined,
    "wasm",
  ],
  ["when the host loaded the runtime first", `require("onnxruntime-node"); ${program()}`, undefined, "wasm"],
  ["where the platform says that it is Bun", `process.versions.bun = "1"; ${program()}`, undefined, "wasm"],
  ["in a worker", `${IMPORT}.then(() => ${inWorker(program())})`, undefined, "wasm"],
  ["in a worker that asks for speed", `${IMPORT}.then(() => ${inWorker(FAST)})`, undefined, "native"],
  ["in a worker that alone has the setting", inWorker(FAST, 'env: { ORT_DISABLE_TELEMETRY: "1" }'), undefined, "wasm"],
])("the library starts no telemetry %s", async (_, code, value, runtime) => {
  expect(await runSilently(process.execPath, ["--eval", code], value)).toBe(`猫 ${runtime}`);
});

test("the bundled library starts no telemetry, in a parse or a synchronous call", async () => {
  const code = `import("kugiri").then(({ load }) => load("ja")).then(async (ja) =>
    console.log(ja.tokenizeSync("猫だ")[0].form, (await ja.parse("猫だ")).sentences[0].words[1].form))`;
  expect(await runSilently(process.execPath, ["--eval", code])).toBe("猫 だ");
});
