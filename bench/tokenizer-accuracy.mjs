// Scores each ready model's tokenizer from raw text, with the treebank's sentences given. Run `npm run build` first.
// node bench/tokenizer-accuracy.mjs CORPORA [--split dev|test] [--parser] [MODEL…]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { scoreReadings } from "../dist/eval/gold-readings.js";
import { load } from "../dist/index.js";
import { loadTokenizer } from "../dist/tokenizer.js";
import { readCorpus } from "../dist/train/data/reading.js";
import { forms } from "../dist/train/data/tasks/forms.js";
import { words } from "../dist/train/data/tasks/treebank.js";

const options = { split: { type: "string", default: "dev" }, parser: { type: "boolean", default: false } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [corpora, ...named] = positionals;
const { split } = values;

const TREEBANKS = {
  ja: { files: [`ja_gsd/2.18/${split}`] },
  "ja-luw": { files: [`ja_gsdluw/2.18/${split}`] },
  zh: { files: [`zh_gsdsimp/${split}`] },
  th: { files: [`th_tud/${split}`] },
  vi: { files: [`vi_vtb/${split}`] },
  lzh: { files: [`lzh_kyoto/${split}`] },
  ain:
    split === "dev"
      ? { files: ["ain/train"], rules: ["ain-dev"] }
      : { files: ["ain/test-kagake", "ain/test-nam", "ain/test-syos"] },
};

async function read(files, data, rules = []) {
  const documents = [];
  const corpus = { files: files.map((file) => join(corpora, file)), rules };
  for await (const document of readCorpus(corpus, { data, seed: 1, onInvalid() {} })) documents.push(document);
  return documents;
}

async function readings({ tokenize }) {
  const gold = await read([`readings/ja-wac/${split}.jsonl.gz`], forms);
  const counts = gold.map(({ text, sentences }) => scoreReadings(text, sentences[0].words, tokenize(text)));
  const sum = (key) => counts.reduce((total, count) => total + count[key], 0);
  return (100 * sum("right")) / sum("total");
}

const row = (...cells) => console.log(`| ${cells.map((cell) => cell?.toFixed?.(2) ?? cell ?? "").join(" | ")} |`);
row("Model", "Words", "UPOS", "Readings");
console.log("|---|---:|---:|---:|");
for (const model of named.length ? named : Object.keys(TREEBANKS)) {
  const { files, rules } = TREEBANKS[model];
  const gold = await read(
    files.map((file) => `ud/${file}.conllu.gz`),
    words,
    rules,
  );
  const tokenizer = await loadTokenizer(model);
  const { Words, UPOS } = await words.score(gold, async (drafts) => {
    for (const draft of drafts) tokenizer.annotate(draft);
  });
  row(model, Words, UPOS, model.startsWith("ja") ? await readings(tokenizer) : undefined);
  if (!values.parser) continue;
  const parser = await load(model);
  const parsed = await words.score(gold, async (drafts) => Object.assign(drafts, await parser.parseAll(drafts)));
  row(`${model}, parser`, parsed.Words, parsed.UPOS, undefined);
}
