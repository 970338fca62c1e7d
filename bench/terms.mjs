// Searches a treebank's sentences for each of its nouns and names. Run `npm run build` first.
// node bench/terms.mjs CORPORA [--split dev|test] [--show N] [MODEL…]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadTokenizer } from "../dist/tokenizer.js";
import { readCorpus } from "../dist/train/data/reading.js";
import { words } from "../dist/train/data/tasks/treebank.js";

const options = { split: { type: "string", default: "dev" }, show: { type: "string", default: "0" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [corpora, ...named] = positionals;

const TREEBANKS = { ja: "ja_gsd/2.18", zh: "zh_gsdsimp", vi: "vi_vtb", th: "th_tud" };

async function read(treebank) {
  const gold = [];
  const corpus = { files: [join(corpora, "ud", treebank, `${values.split}.conllu.gz`)], rules: [] };
  for await (const { text, sentences } of readCorpus(corpus, { data: words, seed: 1, onInvalid() {} })) {
    const nouns = sentences[0].words.filter(({ upos }) => upos === "NOUN" || upos === "PROPN");
    gold.push({ text, nouns: nouns.map(({ form }) => form) });
  }
  return gold;
}

/** Gives the sentences that have all of a query's terms. A query with no terms finds none. */
function searcher(gold, terms) {
  const index = new Map();
  for (const sentence of gold) {
    for (const term of terms(sentence.text)) index.set(term, (index.get(term) ?? new Set()).add(sentence));
  }
  return (query) => {
    const [first = [], ...others] = terms(query).map((term) => index.get(term) ?? new Set());
    return [...first].filter((sentence) => others.every((each) => each.has(sentence)));
  };
}

const percent = (part, whole) => ((100 * part) / whole).toFixed(2);
const holds = (text, noun) => text.toLowerCase().includes(noun.toLowerCase());

console.log("| Model | Nouns | A noun finds its sentence | Hits that hold the noun as it was spelled |");
console.log("|---|---:|---:|---:|");
for (const model of named.length ? named : Object.keys(TREEBANKS)) {
  const gold = await read(TREEBANKS[model]);
  const { terms } = await loadTokenizer(model);
  const search = searcher(gold, terms);
  const nouns = gold.flatMap((sentence) => sentence.nouns.map((noun) => ({ noun, sentence })));
  // Each distinct noun is one query.
  const hitsOf = new Map([...new Set(nouns.map(({ noun }) => noun))].map((noun) => [noun, search(noun)]));
  const missed = nouns.filter(({ noun, sentence }) => !hitsOf.get(noun).includes(sentence));
  const hits = [...hitsOf].flatMap(([noun, found]) => found.map(({ text }) => holds(text, noun)));
  const found = percent(nouns.length - missed.length, nouns.length);
  console.log(`| ${model} | ${nouns.length} | ${found} | ${percent(hits.filter(Boolean).length, hits.length)} |`);
  for (const { noun, sentence } of missed.slice(0, Number(values.show))) {
    const around = sentence.text.slice(Math.max(sentence.text.indexOf(noun) - 4, 0)).slice(0, noun.length + 8);
    console.error(`${noun} (${terms(noun)}) misses ${around} (${terms(around)})`);
  }
}
