// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kugiri, scratch } from "./cli.js";
import { SMALL_TREEBANK } from "./small-treebank.js";

const folder = scratch();
const read = (path: string) => readFileSync(join(folder, path), "utf8");
const run = (flags: string) => kugiri(flags.split(" "), "", folder);
const losses = (log: string) => Array.from(log.matchAll(/dev: loss ([\d.]+)/g), ([, loss]) => Number(loss));

const MODEL = `
layers: 1
width: 32
window: 32
vocabulary: { size: 300 }
train: text.txt
dev: text.txt
steps: 60
checks: 4
threads: 1
`;
const GRID = `
recipe: { task: words, backbone: lm.yaml, train: small.conllu, test: small.conllu, steps: 60, checks: 1, threads: 1 }
grid:
  Kanji:
    pairs: { tokenizer: original, pretrain: { vocabulary: { widths: { han: 2 } } } }
parse:
  Tokenizer: { original: { tokenizer: original }, split: { tokenizer: split } }
metrics: [Words, UPOS]
`;
writeFileSync(join(folder, "text.txt"), "世界が而不。\r\n\r\nカナが而不、どこが四十。\n村が惑。\n".repeat(20));
writeFileSync(join(folder, "small.conllu"), SMALL_TREEBANK);
writeFileSync(join(folder, "lm.yaml"), MODEL);
writeFileSync(join(folder, "grid.yaml"), GRID);

test("pretrains a masked model as a Hugging Face folder", async () => {
  const { stderr } = await run("pretrain lm.yaml --architecture roberta --out masked");
  expect(losses(stderr).at(-1), stderr).toBeLessThan(losses(stderr)[0] - 0.3);
  expect(JSON.parse(read("masked/config.json")).architectures).toEqual(["RobertaForMaskedLM"]);
  expect((await run("train --backbone masked --train small.conllu --prepare-only --out m")).status).toBe(0);
  expect((await run("pretrain lm.yaml --out masked")).stderr).toMatch(/holds a finished model/);
});

test("runs a grid from raw text to a table, and skips what is finished", async () => {
  const first = await run("experiment grid.yaml --out grid");
  expect(losses(first.stderr).at(-1), first.stderr).toBeLessThan(1);
  const { results } = JSON.parse(read("grid/results.json"));
  const [original] = results.map(({ scores }) => scores.test);
  // 而不 is one token, which costs two of each sentence's seven words.
  expect(original.Words).toBeCloseTo((100 * 2 * 5) / (7 + 6), 1);
  expect(first.stdout).toContain(`| pairs | original | 76.92 | ${original.UPOS.toFixed(2)} |`);
  expect(results[1].scores.test.Words).not.toBe(original.Words);
  expect(read("grid/table.md")).toBe(first.stdout);
  expect(read("grid/plot.svg")).toContain(">76.92<");

  const again = await run("experiment grid.yaml --out grid --python no-such-python");
  expect([again.status, again.stdout]).toEqual([0, first.stdout]);
});

test("a second seed trains only what is new, and gives a mean and a spread", async () => {
  const { stdout, stderr } = await run("experiment grid.yaml --out grid --seeds 1,2");
  expect(stderr.split("seed 2")[0]).not.toContain("Took");
  const [, { scores, spread, runs }] = JSON.parse(read("grid/results.json")).results;
  expect(runs.map(({ seed }) => seed)).toEqual([1, 2]);
  const [a, b] = runs.map(({ scores }) => scores.test.UPOS);
  expect(scores.test.UPOS).toBeCloseTo((a + b) / 2);
  expect(spread.test.UPOS).toBeCloseTo(Math.abs(a - b) / Math.SQRT2);
  expect(stdout).toContain("| pairs | original | 76.92 ± 0.00 |");
  expect((await run("experiment grid.yaml --seeds 1,1")).stderr).toMatch(/"seeds" names a seed twice/);
});

test("a misspelt key in any cell stops the grid before it trains", async () => {
  writeFileSync(join(folder, "wrong.yaml"), GRID.replace("parse:", "    last: { sead: 2 }\nparse:"));
  const { stderr } = await run("experiment wrong.yaml");
  expect(stderr).toMatch(/^wrong.yaml: .*"sead". Did you mean "seed"\?\n$/);
});
