import fc from "fast-check";
import { expect, test } from "vitest";
import { tinyTokenizer } from "../../../test/tiny-tokenizers.js";
import { transformerBackbone } from "../../encoders/transformer-backbone.js";
import { openLanguage } from "../../languages/open.js";
import { hubTokenizer } from "../../tokenizer/hub/hub-tokenizer.js";
import { questionEncoder, type Treatment } from "./encoding.js";
import { argumentPaths, bestArguments, labelsOf } from "./labelling.js";
import { NO_ROW, packSpellings, Spellings } from "./spellings.js";
import { packVectors, WordVectors } from "./word-vectors.js";

const backbone = await transformerBackbone(
  {
    ...{ kind: "transformer", config: {}, causal: true, window: 64, reach: 64, rows: 512, added: [], lookahead: 0 },
    ...{ tokenizers: { original: tinyTokenizer("byte-level") }, trainedWith: "original" },
  },
  await openLanguage({ language: "ja" }),
  hubTokenizer,
);
const forms = ["鮗", "を", "捌く"];

test.each<Treatment>(["pool", "Full_HeadID", "Only_UniID"])("%s reads the predicate first", async (treatment) => {
  const encode = questionEncoder(backbone, { treatment, cases: [] });
  const { units, fields, single } = await encode({ forms, predicate: { first: 2, last: 2 } });
  const ids = units.tokens.flat();
  const whole = await Promise.all(forms.map((form) => backbone.tokenizer.encode(form)));
  const words = whole.map((each) => (treatment === "pool" ? each : each.slice(0, 1)));
  expect([whole[0].length > 1, single]).toEqual([true, false]);
  expect(ids).toEqual([...words[2], backbone.special.separator, ...words.flat()]);
  expect(forms.map((_, word) => ids.slice(fields.first[word], fields.last[word] + 1))).toEqual(words);
});

test("any scores give well-formed arguments that leave the predicate alone", () => {
  const scores = (length: number) =>
    fc.float32Array({ min: -9, max: 9, noNaN: true, minLength: length, maxLength: length });
  const question = { forms: ["a", "b", "c", "d", "e"], predicate: { first: 3, last: 3 } };
  const property = fc.property(scores(25), scores(36), fc.boolean(), (emissions, transitions, chunked) => {
    const { args } = bestArguments(
      { emissions, bestPath: argumentPaths(transitions) },
      question,
      chunked ? { starts: new Set([0, 2]), once: new Set([0]) } : undefined,
    );
    const labels = labelsOf(args, 5);
    expect(labels[3]).toBe(0);
    if (chunked) expect([labels[1] % 2, labels[4], labels[2] > 0 && labels[2] % 2 === 0]).toEqual([0, 0, false]);
    if (chunked) expect(args.filter(({ role }) => role === 0).length).toBeLessThan(2);
    const sure = Float32Array.from({ length: 25 }, (_, cell) => (labels[Math.floor(cell / 5)] === cell % 5 ? 99 : 0));
    const bestPath = argumentPaths(new Float32Array(36));
    expect(bestArguments({ emissions: sure, bestPath }, question).args).toEqual(args);
  });
  fc.assert(property, { seed: 1 });
});

test("spellings share a vector, and an unlisted word has that of its parts", () => {
  const vectors = new WordVectors(packVectors("する\t1 -1\n引く ひく\t-1 -1\n", "v"));
  expect([...vectors.ofWords(["ひく"])]).toEqual([-32, -32]);
  expect(vectors.ofCharacters("引用")).toEqual(vectors.ofWords(["引く"]));
  expect([...vectors.ofWords(["Xひく"]), ...vectors.ofWords(["X"])]).toEqual([-32, -32, 0, 0]);
  expect(() => packVectors("a\t1 2\nb\t1\n", "v")).toThrow("v:2: cannot read");
});

test("spellings are found as a map of them would find them", () => {
  const word = fc.stringOf(fc.constantFrom("a", "猫", "犬"), { minLength: 1, maxLength: 3 });
  const lines = fc.array(fc.array(word, { minLength: 1, maxLength: 3 }), { minLength: 1 });
  const property = fc.property(lines, fc.array(word), (rows, others) => {
    const { arrays, count } = packSpellings(rows.map((row) => row.join(" ")));
    const spellings = new Spellings(arrays);
    const map = new Map(rows.flatMap((row, index) => row.map((each) => [each, index])));
    for (const each of [...map.keys(), ...others, rows[0].join(" ")]) {
      expect(spellings.rowOf(`x${each}x`, 1, each.length + 1)).toBe(map.get(each) ?? NO_ROW);
    }
    expect(count).toBe(map.size);
    const withCat = [...rows.keys()].filter((index) => rows[index].join().includes("猫"));
    expect([...(spellings.rowsWith("猫".charCodeAt(0)) ?? [])]).toEqual(withCat);
  });
  fc.assert(property, { seed: 1 });
});
