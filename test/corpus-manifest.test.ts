import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { root, scratch } from "./cli.js";

const RECIPES = join(root, "recipes");
const folder = scratch();
const read = (file: string) => parse(readFileSync(join(RECIPES, file), "utf8"), { maxAliasCount: -1 });
const corpora: { files: Record<string, string | null> }[] = read("corpora.yaml");
const listed = corpora.flatMap(({ files }) => Object.keys(files));

function pathsIn(value: unknown): string[] {
  if (typeof value === "string") return /^[\w./-]+\.(gz|conllu|jsonl|trees|tsv|txt)$/.test(value) ? [value] : [];
  return Object.values(value ?? {}).flatMap(pathsIn);
}

test("every corpus that a recipe names is in the manifest", () => {
  const recipes = readdirSync(RECIPES, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".yaml"));
  const named = recipes.flatMap((recipe) => pathsIn(read(recipe)).map((path) => ({ recipe, path })));
  expect(named.map(({ path }) => path)).toContain("text/vi/wikipedia.txt.gz");
  expect(named.filter(({ path }) => !listed.includes(path))).toEqual([]);
});

test("each file is listed once, with its source, revision, licence and checksum", () => {
  expect(new Set(listed).size).toBe(listed.length);
  const given = expect.toBeOneOf([expect.stringMatching(/\S/), expect.any(Array)]);
  for (const corpus of corpora) {
    expect(corpus).toMatchObject({ source: given, revision: given, licence: given });
    for (const [path, checksum] of Object.entries(corpus.files))
      if (!path.startsWith("ptb/")) expect(checksum, path).toMatch(/^[0-9a-f]{64}$/);
  }
});

test("the check names the files that are missing, changed or broken", () => {
  const checksum = createHash("sha256").update("text\n").digest("hex");
  const files = { "same.gz": checksum, "other.gz": checksum, "broken.gz": checksum, "lost.gz": checksum, ptb: null };
  writeFileSync(join(folder, "corpora.yaml"), stringify([{ files }]));
  writeFileSync(join(folder, "same.gz"), gzipSync("text\n", { level: 1 }));
  writeFileSync(join(folder, "other.gz"), gzipSync("other text\n"));
  writeFileSync(join(folder, "broken.gz"), "text\n");
  copyFileSync(join(RECIPES, "check-corpora.mjs"), join(folder, "check.mjs"));
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
  const check = (...prefixes: string[]) =>
    spawnSync(process.execPath, [join(folder, "check.mjs"), folder, ...prefixes], { encoding: "utf8" });

  expect(check()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^other.gz differs.\nbroken.gz cannot be read .*\nlost.gz is missing.\n1 of 4 files/),
  });
  expect(check("same")).toMatchObject({ status: 0, stdout: "1 of 1 files match.\n" });
  expect(check("unlisted").status).toBe(2);
});
