// Sentence ends in chat, reviews and posts: node bench/sentence-ends.mjs CORPORA [dev|test]
// Each row of sentence-ends.tsv is a model-labelled place: a file in CORPORA/text, a line from 1, a UTF-16 offset in it,
// what the place comes after, 1 if a sentence starts there, and its part. Choose rules on dev, and report on test.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { load } from "../dist/index.js";

const [corpora, part = "test"] = process.argv.slice(2);
const places = readFileSync(new URL("sentence-ends.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t"))
  .filter((cells) => cells[5] === part)
  .map(([file, line, offset, after, end]) => ({ file, line: Number(line), offset: Number(offset), after, end }));

/** @type {Record<string, {places: number, right: number, missed: number, spurious: number}>} */
const scores = {};
for (const file of new Set(places.map((place) => place.file))) {
  const [model] = file.split("/");
  const parser = await load(model);
  const lines = String(gunzipSync(readFileSync(join(corpora, "text", file)))).split("\n");
  for (const { line, offset, after, end } of places.filter((place) => place.file === file)) {
    const { sentences } = await parser.parse(lines[line - 1]);
    const found = sentences.some(({ start }) => start === offset);
    const outcome = found === (end === "1") ? "right" : found ? "spurious" : "missed";
    for (const group of [`${model} after ${after}`, model, "total"]) {
      scores[group] ??= { places: 0, right: 0, missed: 0, spurious: 0 };
      scores[group].places++;
      scores[group][outcome]++;
    }
  }
  await parser.close();
}
console.table(Object.fromEntries(Object.entries(scores).sort()));
