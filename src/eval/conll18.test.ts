import fc from "fast-check";
import { expect, test } from "vitest";
import { corpus, hasCorpora } from "../../test/corpora.js";
import { parsed } from "../../test/documents.js";
import { udeval } from "../../test/reference-tools.js";
import { fromWords } from "../formats/words.js";
import { readText } from "../io/lines.js";
import { evalDependencies } from "../layers/dependency/scorer.js";
import { fromConllu } from "../library.js";
import { scoreDependencies } from "./conll18.js";

async function expectSameAsUdeval(gold: string, system: string): Promise<void> {
  const ours = scoreDependencies(fromConllu(gold), fromConllu(system));
  const [wanted, found] = [gold, system].map((text) => ({ name: "file", lines: () => [text.split("\n")] }));
  expect((await evalDependencies(wanted, found, { layers: [] })).json, "read stretch by stretch").toEqual(ours);
  const theirs = udeval(gold, system);
  for (const [metric, score] of Object.entries(ours)) {
    for (const part of ["precision", "recall", "f1"] as const) {
      expect(Math.abs(score[part] - theirs[metric][part]), `${metric} ${part}`).toBeLessThan(0.0051);
    }
    expect(score.f1, metric).toBeGreaterThan(0);
  }
}

/** The choices that one side makes at one character: whether a token or a sentence ends, and how to annotate it. */
const choices = fc.noBias(
  fc.record({
    endsToken: fc.nat(9).map((draw) => draw < 7),
    endsSentence: fc.nat(6).map((draw) => draw === 0),
    inner: fc.oneof(
      { weight: 3, arbitrary: fc.constant([]) },
      fc.array(fc.constantFrom(..."aAb𠮷"), { minLength: 2, maxLength: 3 }),
    ),
    spaced: fc.nat(5).map((draw) => draw === 0),
    lemma: fc.constantFrom("_", "x", "y"),
    upos: fc.constantFrom("NOUN", "VERB"),
    xpos: fc.constantFrom("_", "N"),
    feats: fc.constantFrom("_", "Typo=Yes", "Case=Nom|Number=Sing", "Number=Sing|Case=Nom", "Case=Acc"),
    reach: fc.integer({ min: 1, max: 3 }),
    deprel: fc.constantFrom("nsubj", "nsubj:pass", "obj", "case", "aux", "punct"),
  }),
);
type Choices = typeof choices extends fc.Arbitrary<infer Value> ? Value : never;

function treebank(characters: string[], plan: Choices[]): string {
  let text = "";
  let form = "";
  let id = 0;
  for (const [index, choice] of plan.entries()) {
    const last = index === plan.length - 1;
    form += (form !== "" && choice.spaced ? " " : "") + characters[index];
    if (!choice.endsToken && !last) continue;
    if (choice.inner.length > 0) text += `${id + 1}-${id + choice.inner.length}\t${form}${"\t_".repeat(8)}\n`;
    for (const word of choice.inner.length > 0 ? choice.inner : [form]) {
      const arc = id === 0 ? [0, "root"] : [Math.max(1, id + 1 - choice.reach), choice.deprel];
      text += `${[++id, word, choice.lemma, choice.upos, choice.xpos, choice.feats, ...arc, "_", "_"].join("\t")}\n`;
    }
    form = "";
    if (!choice.endsSentence && !last) continue;
    text += "\n";
    id = 0;
  }
  return text;
}

test.for([
  [1, 0.03],
  [2, 0.15],
  [3, 0.6],
])("equals udeval on generated treebanks, seed %i", { tags: "slow" }, async ([seed, changeRate]) => {
  const numRuns = 2000;
  const characters = fc.sample(fc.constantFrom(..."ab𠮷"), { seed, numRuns });
  const [gold, other] = [10, 20].map((shift) => fc.sample(choices, { seed: seed + shift, numRuns }));
  const draws = fc.sample(fc.noBias(fc.nat(999)), { seed: seed + 30, numRuns: 10 * numRuns });
  const system = gold.map((choice, index) => {
    const changed = Object.entries(other[index]).filter((_, field) => draws[10 * index + field] < 1000 * changeRate);
    return { ...choice, ...Object.fromEntries(changed) };
  });
  await expectSameAsUdeval(treebank(characters, gold), treebank(characters, system));
});

test.skipIf(!hasCorpora)("equals udeval on GiNZA's parse of the GSD test set", async () => {
  const system = await readText(corpus("../peers/ja_gsd.test.ginza.conllu.gz"));
  await expectSameAsUdeval(await readText(corpus("ud/ja_gsd/test.conllu.gz")), system);
});

test("scores words that have no heads", () => {
  const scores = scoreDependencies([parsed("abc", ["a", "b", "c"])], [fromWords("ab c")]);
  expect(scores.Words).toEqual({ precision: 50, recall: 100 / 3, f1: 40 });
  expect([scores.UAS.f1, scores.LAS.f1, scores.MLAS.precision]).toEqual([0, 0, 0]);
  expect(scoreDependencies([fromWords("a")], [fromWords("a")]).UAS.f1).toBe(0);
});

test("ignores normal forms, white space and the edges of documents", () => {
  const gold = [parsed("が", ["が"]), { text: "", sentences: [{ start: 0, end: 0, words: [] }] }, parsed("é", ["é"])];
  const scores = scoreDependencies(gold, [parsed("か\u3099　e\u0301", ["か\u3099"], ["e\u0301"])]);
  expect(new Set(Object.values(scores).map(({ f1 }) => f1))).toEqual(new Set([100]));
});

test.each([
  [["雨 だ", "風 も 吹く"], 'the gold has "が吹く" in sentence 2, where the system\'s has "も吹く" in sentence 2'],
  [["雨 だ"], 'the gold has "風が吹く" in sentence 2, where the system\'s ends after 1 sentence'],
])("says where the text of %j differs", (system, reason) => {
  expect(() => scoreDependencies(["雨 だ", "風 が 吹く"].map(fromWords), system.map(fromWords))).toThrow(reason);
});
