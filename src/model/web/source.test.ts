import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { packageFile } from "../../io/package-files.js";
import { sha256 } from "../files.js";
import { openWebSource } from "./source.js";

afterEach(() => vi.unstubAllGlobals());

async function download(text) {
  const manifest = readFileSync(packageFile("models/ain/model.json"));
  vi.stubGlobal("location", new URL("http://localhost/"));
  vi.stubGlobal("fetch", async ({ pathname }) => new Response(pathname.endsWith("model.json") ? manifest : text));
  const source = await openWebSource("ain");
  const bytes = await source.read(source.manifest.components[0], "lexicon.bin");
  return bytes && new TextDecoder().decode(bytes);
}

test.each(["<!doctype html>", "\n <div>"])("the index page %j stands for a missing file", async (page) => {
  expect(await download(page)).toBeUndefined();
});

test.each(["<\x1f\0\0{}", " <\0\0{}"])("the binary file %j is no index page", async (file) => {
  expect(await download(file)).toBe(file);
});

test.each([
  ["its owner has it", { ja: "right" }, "right"],
  ["the owner is not served", { long: "right" }, "right"],
  ["another model has the owner's name", { ja: "wrong", long: "right" }, "right"],
  ["no folder has it", {}, undefined],
])("a shared file is looked for beside the model, then in it: %s", async (_, served, expected) => {
  const manifest = JSON.parse(readFileSync(packageFile("models/ain/model.json"), "utf8"));
  manifest.components[0].files["lexicon.bin"] = { bytes: 5, sha256: await sha256(Buffer.from("right")), from: "ja" };
  vi.stubGlobal("location", new URL("http://localhost/"));
  vi.stubGlobal("fetch", async ({ pathname }) => {
    const [, model] = /^\/shelf\/(\w+)\/dependency\/lexicon.bin$/.exec(pathname) ?? [];
    const body = pathname === "/shelf/long/model.json" ? JSON.stringify(manifest) : served[model];
    return new Response(body, { status: body ? 200 : 404 });
  });
  const source = await openWebSource("/shelf/long");
  const bytes = await source.read(source.manifest.components[0], "lexicon.bin");
  expect(bytes && new TextDecoder().decode(bytes)).toBe(expected);
});
