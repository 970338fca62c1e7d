// Times a tokenizer beside its peer on one thread, in turns, and prints the best round of each. PEERS is a folder where
// `npm install kuromoji @node-rs/jieba` was run. node bench/tokenizer-speed.mjs MODEL FILE [--peers PEERS] [--rounds N]
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { parseArgs, promisify } from "node:util";
import { loadTokenizer } from "../dist/tokenizer.js";

const options = { peers: { type: "string" }, rounds: { type: "string", default: "7" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [model, file] = positionals;
const QUERY = 10;
/** Calls are timed in groups of about this many characters, so that a busy machine spoils few of the timings. */
const GROUP = 2000;

const PEERS = {
  async ja(require, folder) {
    const builder = require("kuromoji").builder({ dicPath: join(folder, "node_modules/kuromoji/dict") });
    const kuromoji = await promisify(builder.build).call(builder);
    return (text) => kuromoji.tokenize(text);
  },
  zh(require) {
    const jieba = require("@node-rs/jieba").Jieba.withDict(require("@node-rs/jieba/dict").dict);
    return (text) => jieba.tag(text, true);
  },
  th() {
    const segmenter = new Intl.Segmenter("th", { granularity: "word" });
    return (text) => [...segmenter.segment(text)];
  },
};

const tools = [(await loadTokenizer(model)).tokenize];
const folder = values.peers && resolve(values.peers);
if (folder && PEERS[model]) tools.push(await PEERS[model](createRequire(join(folder, "package.json")), folder));

const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
const cases = {
  "a call for each line": lines,
  [`${QUERY}-character queries`]: lines.flatMap((line) => line.match(new RegExp(`.{${QUERY}}`, "gu")) ?? []),
  "one line": [lines.join("")],
};

function grouped(texts) {
  const groups = [];
  let length = GROUP;
  for (const text of texts) {
    if (length >= GROUP) {
      groups.push([]);
      length = 0;
    }
    groups.at(-1).push(text);
    length += text.length;
  }
  return groups;
}

console.log("| Input | Million characters a second | Peer | Ratio |\n|---|---:|---:|---:|");
for (const [name, texts] of Object.entries(cases)) {
  const groups = grouped(texts);
  // On Node 20 Intl.Segmenter is quadratic in the length of one string.
  const timed = texts.length === 1 && model === "th" ? tools.slice(0, 1) : tools;
  const best = timed.map(() => groups.map(() => Infinity));
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const [tool, tokenize] of timed.entries()) {
      for (const [group, some] of groups.entries()) {
        const started = performance.now();
        for (const text of some) tokenize(text);
        best[tool][group] = Math.min(best[tool][group], performance.now() - started);
      }
    }
  }
  const [own, peer] = best.map((times) => texts.join("").length / times.reduce((sum, time) => sum + time) / 1000);
  console.log(`| ${name} | ${own.toFixed(2)} | ${peer?.toFixed(2) ?? ""} | ${peer ? (own / peer).toFixed(2) : ""} |`);
}
