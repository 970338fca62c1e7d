/** The built package after esbuild, or after tracing, run far from its own files. */
// @module-tag slow
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nodeFileTrace } from "@vercel/nft";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { root, scratch } from "./cli.js";

const folder = scratch();
const copy = (path: string, to: string): void => cpSync(join(root, path), to, { recursive: true });

/** Prints the words of each call, or its error. */
const PROGRAM = `
import { load } from "kugiri";
import { loadTokenizer } from "kugiri/tokenizer";
const text = "国立科学博物館を見た";
const calls = {
  parse: async (...model) => (await (await load(...model)).parse(text)).sentences[0].words,
  tokenize: async (...model) => (await loadTokenizer(...model)).tokenize(text),
};
(async () => {
  for (const [call, ...model] of JSON.parse(process.argv[2])) {
    const answer = calls[call](...model).then((words) => words.map(({ lemma }) => lemma).join(" "));
    console.log(await answer.catch(({ name, code, message }) => [name, code, message].join(" ")));
  }
})();`;
const SHORT = "国立 科学 博物 館 を 見る た";
const LONG = "国立科学博物館 を 見る た";

function run(cwd: string, args: string[]): string[] {
  const env = { ...process.env, NODE_PATH: "", HF_HUB_OFFLINE: "1" };
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
  expect([status, stderr]).toEqual([0, ""]);
  return stdout.trimEnd().split("\n");
}

describe.each([
  ["esm", "main.mjs"],
  ["cjs", "main.cjs"],
] as const)("esbuild's %s bundle", async (format, file) => {
  const stdin = { contents: PROGRAM, resolveDir: root };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    platform: "node",
    format,
    write: false,
    logLevel: "error",
  });
  function deploy(name: string): [app: string, call: (...calls: unknown[][]) => string[]] {
    const app = join(folder, format, name);
    mkdirSync(app, { recursive: true });
    writeFileSync(join(app, file), outputFiles[0].contents);
    return [app, (...calls) => run(app, [file, JSON.stringify(calls)])];
  }

  test("alone, tokenizes with a folder, and says how to get the rest", () => {
    const [app, call] = deploy("alone");
    for (const model of ["ja", "ja-luw"]) copy(`models/${model}`, join(app, "shelf", model));
    writeFileSync(join(app, "words.csv"), "form\n科学博物館\n");
    expect(
      call(
        ["tokenize", "shelf/ja", { dictionary: "words.csv" }],
        ["tokenize", "shelf/ja-luw"],
        ["tokenize", "ja"],
        ["parse", "ja"],
        ["parse", "shelf/ja"],
        ["tokenize", "lab/legal"],
      ),
    ).toEqual([
      "国立 科学博物館 を 見る た",
      LONG,
      expect.stringMatching(/^KugiriError unknown-model .*copy its folder from node_modules\/kugiri\/models/),
      expect.stringMatching(/^KugiriError unknown-model /),
      expect.stringMatching(/^KugiriError runtime-failed .*Copy the folder node_modules\/kugiri\/dist\/onnxruntime/),
      expect.stringMatching(/^KugiriError /),
    ]);
  });

  test("parses once the folders that its errors name are beside it", () => {
    const [app, call] = deploy("copied");
    copy("models/ja", join(app, "models/ja"));
    copy("dist/onnxruntime", join(app, "onnxruntime"));
    expect(call(["parse", "ja"], ["tokenize", "ja"])).toEqual([SHORT, SHORT]);
  });

  test("uses the package if that is installed near it", () => {
    const [app, call] = deploy("installed/dist");
    mkdirSync(join(app, "../node_modules"));
    symlinkSync(root, join(app, "../node_modules/kugiri"), "junction");
    expect(call(["parse", join(root, "models/ja-luw")], ["tokenize", "ja"])).toEqual([LONG, SHORT]);
  });
});

test.each([
  ["tokenizer", '(await kugiri.loadTokenizer("ja-luw")).tokenize(text)', false],
  ["index", '(await (await kugiri.load("ja-luw")).parse(text)).sentences[0].words', true],
])("the files that @vercel/nft traces from %s.js are enough", async (entry, words, needsRuntime) => {
  const app = join(folder, entry);
  const files = [...(await nodeFileTrace([join(root, `dist/bin/${entry}.js`)], { base: root })).fileList];
  for (const file of files) copy(file, join(app, file));
  const program = `import * as kugiri from "./dist/bin/${entry}.js"; const text = "国立科学博物館を見た";
    console.log(${words}.map(({ lemma }) => lemma).join(" "));`;
  expect(run(app, ["--input-type=module", "--eval", program])).toEqual([LONG]);
  expect(files.some((file) => file.endsWith(".wasm"))).toBe(needsRuntime);
  expect(files.filter((file) => /onnxruntime-node|^(?:src|docs|test)\b/.test(file))).toEqual([]);
});
