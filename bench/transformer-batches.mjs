// Times a model on one core, a sentence at a time and in batches, and checks that the parses are the same.
// Run `npm run build` first. Usage: node bench/transformer-batches.mjs MODEL SENTENCES TREEBANK...
import { deepStrictEqual } from "node:assert";
import { fromConllu, load } from "../dist/index.js";
import { readText } from "../dist/io/lines.js";

const [model, count, ...treebanks] = process.argv.slice(2);
const parser = await load(model, { threads: 1 });
const options = { input: "lines" };
await parser.parse("warm", options);

/** @type {(work: () => Promise<unknown[]>) => Promise<{parses: unknown[], seconds: number}>} */
async function timed(work) {
  const before = process.cpuUsage();
  const parses = await work();
  const { user, system } = process.cpuUsage(before);
  return { parses, seconds: (user + system) / 1e6 };
}

console.log("| Treebank | Characters a sentence | Characters/s, one at a time | In batches |\n|---|---:|---:|---:|");
for (const treebank of treebanks) {
  const documents = fromConllu(await readText(treebank));
  const texts = documents.slice(0, Number(count)).map(({ text }) => text);
  const alone = await timed(async () => {
    const parses = [];
    for (const text of texts) parses.push(await parser.parse(text, options));
    return parses;
  });
  const joined = await timed(() => parser.parseAll(texts, options));
  deepStrictEqual(joined.parses, alone.parses);
  const characters = texts.join("").length;
  const figures = [texts.length, alone.seconds, joined.seconds].map((each) => Math.round(characters / each));
  console.log(`| ${[treebank, ...figures].join(" | ")} |`);
}
await parser.close();
