// Of the gold spans that hold a kanji, the share that is read rightly from raw text. Run `npm run build` first.
// node bench/readings.mjs CORPUS.jsonl.gz… [--model NAME]… [--sudachi PYTHON] [--kuromoji FOLDER] [--errors]
import { basename, dirname } from "node:path";
import { scoreReadings } from "../dist/eval/gold-readings.js";
import { forms } from "../dist/train/data/tasks/forms.js";
import { analysers, positionals, values } from "./japanese-analysers.mjs";

function fail(error) {
  throw error;
}

console.log("| Corpus | Spans | Analyser | Read rightly |\n|---|---:|---|---:|");
for (const file of positionals) {
  const gold = [];
  for await (const document of forms.read(file, fail)) gold.push(document);
  for (const [name, analyse] of analysers) {
    const system = await analyse(gold.map(({ text }) => text));
    const counts = gold.map(({ text, sentences }, index) => scoreReadings(text, sentences[0].words, system[index]));
    const right = counts.reduce((sum, count) => sum + count.right, 0);
    const total = counts.reduce((sum, count) => sum + count.total, 0);
    console.log(`| ${basename(dirname(file))} | ${total} | ${name} | ${((100 * right) / total).toFixed(2)} |`);
    if (values.errors) for (const { wrong } of counts) for (const stretch of wrong) console.error(stretch);
  }
}
