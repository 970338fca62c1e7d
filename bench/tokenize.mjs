// One run of tokenizer_peers.py: reads a job as JSON, and writes its seconds and words. node bench/tokenize.mjs TOOL LANGUAGE PEERS
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const [tool, language, peers] = process.argv.slice(2);
/** @type {(path: string) => string} */
const installed = (path) => resolve(peers, "node_modules", path);
const require = createRequire(installed("any.js"));

/**
 * Each gives a function from a text to its words, and one from a word to its form.
 * @type {Record<string, () => Promise<[(text: string) => any[], (word: any) => string]>>}
 */
const TOOLS = {
  async kugiri() {
    const { loadTokenizer } = await import("kugiri/tokenizer");
    return [(await loadTokenizer(language)).tokenize, (word) => word.form];
  },
  async "kuromoji.js"() {
    const builder = require("kuromoji").builder({ dicPath: installed("kuromoji/dict") });
    const kuromoji = await promisify(builder.build).call(builder);
    return [(text) => kuromoji.tokenize(text), (word) => word.surface_form];
  },
  async "lindera-wasm"() {
    const { initSync, TokenizerBuilder } = await import(pathToFileURL(installed("lindera-wasm/lindera_wasm.js")).href);
    initSync({ module: readFileSync(installed("lindera-wasm/lindera_wasm_bg.wasm")) });
    const builder = new TokenizerBuilder();
    builder.setDictionary(language === "ja" ? "embedded://ipadic" : "embedded://cc-cedict");
    const lindera = builder.build();
    return [(text) => lindera.tokenize(text), (word) => word.surface];
  },
  async "@node-rs/jieba"() {
    const jieba = require("@node-rs/jieba").Jieba.withDict(require("@node-rs/jieba/dict").dict);
    return [(text) => jieba.tag(text, true), (word) => word.word];
  },
  async "Intl.Segmenter"() {
    const segmenter = new Intl.Segmenter(language, { granularity: "word" });
    return [(text) => [...segmenter.segment(text)], (word) => word.segment];
  },
};

let started = performance.now();
const [tokenize, formOf] = await TOOLS[tool]();
tokenize("1");
const result = { load: (performance.now() - started) / 1000, memory: process.memoryUsage.rss() / 1e6 };
const { inputs, scored } = await json(process.stdin);
for (const [name, texts] of Object.entries(inputs)) {
  started = performance.now();
  for (const text of texts) tokenize(text);
  result[name] = (performance.now() - started) / 1000;
}
console.log(JSON.stringify({ ...result, words: scored.map((text) => tokenize(text).map(formOf)) }));
