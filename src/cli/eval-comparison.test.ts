import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../test/cli.js";
import { compareFiles } from "./eval-comparison.js";
import { evalFiles } from "./eval-files.js";

const folder = scratch();

/** Writes 30 sentences. `sentence` gets a word that no other has, and whether to make a mistake. */
function file(name, sentence, wrong = (_index) => false) {
  const sentences = Array.from({ length: 30 }, (_, index) => sentence(`w${index}`, wrong(index)));
  writeFileSync(join(folder, name), sentences.join("\n"));
  return join(folder, name);
}
const compare = (gold, first, second) => compareFiles(gold, [first, second], { samples: 2000, seed: 1 });

const conllu = (word, wrong) =>
  `1\t${word}\t_\tNOUN\t_\t_\t2\t${wrong ? "obj" : "nsubj"}\t_\t_\n2\truns\t_\tVERB\t_\t_\t0\troot\t_\t_\n`;
const tree = (word, wrong) => `(S (${wrong ? "PP" : "NP"} (N ${word})) (VP (V runs)))`;
const roles = (word, wrong) =>
  JSON.stringify({
    sentence: `${word} runs`,
    predicate: { word_start: 1, word_end: 1, frameID: 1 },
    args: [{ argrole: wrong ? "Arg1" : "Arg0", word_start: 0, word_end: 0 }],
  });

test.each([
  ["conllu", "LAS", conllu],
  ["mrg", "Brackets", tree],
  ["jsonl", "Roles", roles],
])("two .%s files have their usual scores, and only a steady gain has a small p", async (kind, metric, sentence) => {
  const gold = file(`gold.${kind}`, sentence);
  const weak = file(`weak.${kind}`, sentence, (index) => index % 2 === 0);
  const luckier = file(`luckier.${kind}`, sentence, (index) => index % 2 === 1 && index > 1);
  const strong = file(`strong.${kind}`, sentence, (index) => index % 10 === 0);

  const { json, text } = await compare(gold, weak, strong);
  const alone = async (system) => (await evalFiles(gold, system)).json[metric].f1;
  expect(json.metrics[metric]).toMatchObject({ first: await alone(weak), second: await alone(strong) });
  expect(json.metrics[metric].p).toBeLessThan(0.01);
  expect(text).toContain("30 sentences");
  const { difference, p } = (await compare(gold, weak, luckier)).json.metrics[metric];
  expect(difference).toBeGreaterThan(0);
  expect(p).toBeGreaterThan(0.5);
});

test("a tree that is left out for one system counts for neither", async () => {
  const gold = file("gold.mrg", tree);
  const misspelt = file("misspelt.mrg", (word) => tree(word === "w3" ? "x" : word));
  const { json } = await compare(
    gold,
    file("one-wrong.mrg", tree, (index) => index === 3),
    misspelt,
  );
  expect(json).toMatchObject({ sentences: 29, leftOut: 1, metrics: { Brackets: { difference: 0, p: 1 } } });
});
