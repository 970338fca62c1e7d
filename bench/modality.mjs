// The modality of predicates in statutes and chat: node bench/modality.mjs CORPORA [MODEL]
// Each row of modality.tsv is a model-labelled predicate: a file in CORPORA/text, a line from 1, its UTF-16 offsets in that
// line, whether it was drawn at random or by a cue, and its modality. All are from even lines: develop rules on odd ones.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { load } from "../dist/index.js";

const [corpora, model = "ja"] = process.argv.slice(2);
const rows = readFileSync(new URL("modality.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t"));

/** @type {Record<string, {labelled: number, given: number, right: number}>} */
const scores = {};
/** @type {(group: string, count: "labelled" | "given" | "right") => void} */
const add = (group, count) => {
  scores[group] ??= { labelled: 0, given: 0, right: 0 };
  scores[group][count]++;
};
const parser = await load(model, { add: ["roles"] });
for (const file of new Set(rows.map(([name]) => name))) {
  const lines = String(gunzipSync(readFileSync(join(corpora, "text", file)))).split("\n");
  for (const [, line, start, end, drawn, label] of rows.filter(([name]) => name === file)) {
    const { sentences } = await parser.parse(lines[line - 1]);
    const predicate = sentences
      .flatMap(({ predicates }) => predicates)
      .find((each) => each.start < end && each.end > start);
    const given = predicate?.modality ?? "none";
    add(given, "given");
    const groups = ["total", `total of ${file.includes("laws") ? "statutes" : "chat"}`, `total, ${drawn}`];
    for (const group of groups) add(group, "given");
    for (const group of [label, ...groups]) {
      add(group, "labelled");
      if (given === label) add(group, "right");
    }
  }
}
await parser.close();
console.table(Object.fromEntries(Object.entries(scores).sort()));
