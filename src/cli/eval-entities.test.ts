import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../test/cli.js";
import { compareFiles } from "./eval-comparison.js";
import { evalFiles } from "./eval-files.js";

const folder = scratch();

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** A word is FORM or FORM/TAG. */
function conllu(name, ...sentences) {
  const row = (word, index) => {
    const [form, tag] = word.split("/");
    return `${index + 1}\t${form}${"\t_".repeat(7)}\t${tag ? `NE=${tag}|` : ""}SpaceAfter=No\n`;
  };
  return file(`${name}.conllu`, sentences.map((words) => `${words.split(" ").map(row).join("")}\n`).join(""));
}

const gold = conllu("gold", "𠮷田/B-PERSON 花子/L-PERSON が 来た 。", "雨 。", "京都/U-GPE と ギリシャ/U-GPE 。");
const system = conllu("system", "𠮷田花子/B-PERSON が", "来た 。 雨/B-GPE 。 京都/B-ORG と", "キ\u3099リシャ/B-GPE 。");
const entities = [
  [0, 4, "PERSON"],
  [10, 12, "GPE"],
  [13, 17, "GPE"],
];
const lines = file("gold.jsonl", JSON.stringify({ text: "𠮷田花子が来た。雨。京都とギリシャ。", entities }));
const SCORE = { precision: 50, recall: 200 / 3, f1: 400 / 7 };

test("CoNLL-U is scored on its entities too, whatever its words, sentences and normal form", async () => {
  const { json, text } = await evalFiles(gold, system);
  expect(json.Entities).toMatchObject({ ...SCORE, ByLabel: { GPE: { correct: 1, gold: 2, system: 2 } } });
  expect(text).toMatch(/^BLEX .*\nEntities +50.00 +66.67 +57.14\n\nLabel/m);
  const { metrics } = (await compareFiles(gold, [system, gold], { samples: 100, seed: 1 })).json;
  expect(metrics.Entities).toMatchObject({ first: SCORE.f1, second: 100 });
});

test("either file may be CoNLL-U when the other is not", async () => {
  expect((await evalFiles(lines, system)).json.Spans).toEqual(SCORE);
  expect((await evalFiles(gold, lines)).json.Spans.f1).toBe(100);
  await expect(evalFiles(lines, conllu("other", "𠮷田花子が", "去った"))).rejects.toThrow(
    /other.conllu:3: text 1 differs/,
  );
});

test("a parse with no entities is told so, and a treebank with none has no such row", async () => {
  const plain = conllu("plain", "𠮷田花子が来た。雨。京都とギリシャ。");
  for (const wanted of [gold, lines]) expect((await evalFiles(wanted, plain)).text).toContain("--add entities");
  expect(Object.keys((await evalFiles(plain, system)).json)).not.toContain("Entities");
  await expect(evalFiles(plain, lines)).rejects.toThrow(/plain.conllu: this CoNLL-U marks no entities/);
});
