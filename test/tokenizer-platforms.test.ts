/** The ways to load `kugiri/tokenizer` with no disk, and what a page downloads. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build } from "esbuild";
import { afterEach, describe, expect, test, vi } from "vitest";
import { modelFiles, openSources } from "../src/server/site.js";
import * as inNode from "../src/tokenizer.js";
import * as onWeb from "../src/tokenizer-browser.js";
import { root } from "./cli.js";

const TEXT = "国立科学博物館で本を読んだ。";
const site = modelFiles(await openSources(["ja", "ja-luw"]), { tokenizerOnly: true });
const under = (folder: string): [string, Buffer][] =>
  [...site].flatMap(([path, file]) =>
    path.startsWith(folder) ? [[path.slice(folder.length), readFileSync(file)]] : [],
  );
const files = Object.fromEntries(under("models/ja/"));
const words = (await inNode.loadTokenizer("ja")).tokenize(TEXT);

function serve(url: URL): Response {
  const file = site.get(url.pathname.slice(1));
  return file ? new Response(readFileSync(file)) : new Response(null, { status: 404 });
}
const reader = (model: string) => async (path: string) => serve(new URL(path, `https://example.test/models/${model}/`));
afterEach(() => vi.unstubAllGlobals());

describe.each([
  ["Node", inNode],
  ["the web", onWeb],
])("the build for %s", (_, { loadTokenizer }) => {
  const unaligned = (bytes: Buffer): Buffer => Buffer.concat([Buffer.of(0), bytes]).subarray(1);
  const given = (change) => Object.entries(files).map(([path, bytes]) => [path, change(bytes)]);

  test.each([
    ["views that are not aligned", () => [Object.fromEntries(given(unaligned))]],
    ["a map of buffers", () => [new Map(given((bytes) => new Uint8Array(bytes).buffer))]],
    ["text among bytes", () => [{ ...files, "model.json": String(files["model.json"]) }]],
    ["a function that gives responses", () => [reader("ja")]],
    ["a URL", () => [new URL("https://example.test/models/ja")]],
    ["a URL in a string", () => ["https://example.test/models/ja/"]],
    ["a name under baseUrl", () => ["ja", { baseUrl: "https://example.test/models" }]],
  ])("loads from %s", async (_, model) => {
    vi.stubGlobal("fetch", async (url) => serve(url));
    expect((await loadTokenizer(...model())).tokenize(TEXT)).toEqual(words);
  });

  test("asks for a shared file beside the model's folder", async () => {
    expect((await loadTokenizer(reader("ja-luw"))).tokenize(TEXT)[0].form).toBe("国立科学博物館");
  });

  test.each([
    ["bad-input", "by their paths", () => files["tokenizer/linear.bin"]],
    ["unknown-model", "have no model.json", () => ({})],
    ["model-damaged", "forms/choices.bin is missing", () => ({ ...files, "forms/choices.bin": undefined })],
    ["model-damaged", "forms/choices.bin is not the file", () => ({ ...files, "forms/choices.bin": "x" })],
    ["model-unreachable", "it is not bytes", () => ({ "model.json": {} })],
    ["model-unreachable", "status 503", () => () => new Response("", { status: 503 })],
    ["model-unreachable", "ENOENT", () => (path) => readFileSync(join(root, "nowhere", path))],
    ["bad-input", "is not a whole URL", () => "https://"],
  ])("throws %s: %s", async (code, message, model) => {
    await expect(loadTokenizer(model())).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
  });
});

test("Node reads a file URL from the disk, and ignores a baseUrl that only a page can follow", async () => {
  const baseUrl = pathToFileURL(join(root, "models"));
  for (const model of [[new URL(`${baseUrl}/ja`)], ["ja", { baseUrl }], ["ja", { baseUrl: "/models/" }]])
    expect((await inNode.loadTokenizer(...model)).tokenize(TEXT)).toEqual(words);
  await expect(inNode.loadTokenizer("file:///a%2Fb")).rejects.toMatchObject({ code: "bad-input" });
});

test("a site for the tokenizer holds no network, and ja takes at most 6 MB gzipped", () => {
  expect([...site.keys()].filter((path) => /onnx|entities|roles/.test(path))).toEqual([]);
  expect(site.has("models/NOTICE")).toBe(true);
  const gzipped = Object.values(files).reduce((sum, bytes) => sum + gzipSync(bytes, { level: 1 }).length, 0);
  expect(gzipped).toBeLessThanOrEqual(6e6);
});

test.each<BuildOptions>([
  { platform: "browser" },
  { platform: "browser", splitting: true },
  { platform: "neutral" },
  ...["worker", "workerd", "edge-light"].map((name) => ({ platform: "neutral", conditions: [name, "node"] })),
])("the script for %j imports nothing of Node, and takes at most 300 KB", async (options) => {
  const { outputFiles } = await build({
    stdin: { contents: 'export * from "kugiri/tokenizer";', resolveDir: root },
    outdir: "unwritten",
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
    ...options,
  });
  const script = outputFiles.map(({ text }) => text).join("");
  expect(script).not.toMatch(/"node:|\bprocess\.|\bBuffer\b|onnxruntime/);
  expect(Buffer.byteLength(script)).toBeLessThanOrEqual(300_000);
});
