// F1 of the sentence ends inside lines that each join some sentences of a treebank with a space, as Thai does:
// node bench/sentence-ends-joined.mjs MODEL TREEBANK.conllu.gz
// A line's own end is not counted. With one sentence a line, every end that is found is false.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { load } from "../dist/index.js";
import { loadTokenizer } from "../dist/tokenizer.js";

const SENTENCES_A_LINE = [1, 2, 5];

const [model, treebank] = process.argv.slice(2);
const texts = String(gunzipSync(readFileSync(treebank))).match(/(?<=^# text = ?)\S.*/gm);
const percent = (part, whole) => (whole ? Number(((100 * part) / whole).toFixed(1)) : null);

/** @type {(analyse: (text: string) => Promise<{sentences: {start: number}[]}>, size: number) => Promise<object>} */
async function score(analyse, size) {
  let [gold, found, right] = [0, 0, 0];
  for (let first = 0; first < texts.length; first += size) {
    const some = texts.slice(first, first + size);
    const starts = some.slice(1).map((_, index) => some.slice(0, index + 1).join(" ").length + 1);
    const later = (await analyse(some.join(" "))).sentences.slice(1);
    gold += starts.length;
    found += later.length;
    right += later.filter(({ start }) => starts.includes(start)).length;
  }
  const scores = {
    precision: percent(right, found),
    recall: percent(right, gold),
    f1: percent(2 * right, gold + found),
  };
  return { ends: gold, found, ...(gold && scores) };
}

const [parser, tokenizer] = [await load(model), await loadTokenizer(model)];
const rows = {};
for (const size of SENTENCES_A_LINE) rows[`parser, ${size} a line`] = await score((text) => parser.parse(text), size);
for (const size of SENTENCES_A_LINE)
  rows[`tokenizer, ${size} a line`] = await score((text) => ({ sentences: tokenizer.sentences(text) }), size);
await parser.close();
console.table(rows);
