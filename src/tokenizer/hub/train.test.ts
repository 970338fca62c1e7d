import fc from "fast-check";
import { expect, test } from "vitest";
import { KINDS } from "../../../test/unit-kinds.js";
import { hubTokenizer } from "./hub-tokenizer.js";
import { scriptOf } from "./scripts.js";
import { type TokenizerFiles, vocabularyOf } from "./tokenizer-json.js";
import { trainTokenizer } from "./train.js";
import { unitText } from "./train-text.js";
import { expectedCounts } from "./unigram.js";
import { seedCandidates } from "./unigram-seeds.js";

const WORDS = [
  "世界",
  "東京都",
  "村",
  "から",
  "の",
  "について",
  "パン",
  "コンピューター",
  " parser",
  " tree",
  "2020",
  "。",
  " <",
];
const sentences = fc.array(fc.constantFrom(...WORDS), { minLength: 3, maxLength: 9 }).map((words) => words.join(""));
const lines = fc.sample(sentences, { seed: 1, numRuns: 300 });
const learnt = ({ tokenizer }: TokenizerFiles) => [...vocabularyOf(tokenizer.model).keys()].slice(262);

async function cut(files: TokenizerFiles, text: string): Promise<string> {
  return (await (await hubTokenizer(files)).pieces(text)).map(({ start, end }) => text.slice(start, end)).join("|");
}

test("with just enough room, the pieces are the words", async () => {
  const size = 262 + new Set(WORDS.join("")).size + 9;
  const files = trainTokenizer(lines, { size, widths: { han: 8, hiragana: 8, katakana: 8 } });
  expect(await cut(files, "東京都世界についてからパンコンピューター parser")).toBe(
    "東京都|世界|について|から|パン|コンピューター|parser",
  );
});

test("pieces keep to one script and its width, and the vocabulary to its size", () => {
  const width = fc.integer({ min: 1, max: 5 });
  const widths = fc.record({ han: width, hiragana: width, katakana: width, latin: width, digit: width });
  const property = fc.property(widths, fc.integer({ min: 263, max: 400 }), (widths, size) => {
    const pieces = learnt(trainTokenizer(lines.slice(0, 60), { widths, size }));
    expect(pieces.length).toBeLessThanOrEqual(size - 262);
    for (const piece of pieces) {
      const scripts = [...piece.replace(/^ /, "")].map(scriptOf);
      expect(new Set(scripts).size).toBeLessThanOrEqual(1);
      expect(scripts.length).toBeLessThanOrEqual(widths[scripts[0] as "han"] ?? 1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test("is deterministic, and has every special token", async () => {
  expect(trainTokenizer(lines, { size: 320 })).toEqual(trainTokenizer(lines, { size: 320 }));
  const { special } = await hubTokenizer(trainTokenizer(lines));
  expect(special).toEqual({ pad: 0, unk: 1, bos: 2, eos: 3, sep: 4, mask: 5 });
});

test("unseen characters keep their places, and all text decodes", async () => {
  const files = trainTokenizer([...lines, "<0x41> a\u0000b ^]\\&&-"]);
  expect(await cut(files, "𠮷野家の鬱")).toBe("𠮷|野|家|の|鬱");
  const tokenizer = await hubTokenizer(files);
  const parts = fc.oneof(fc.constantFrom(...WORDS, "<0x41>", "<s>", "▁", "\n"), fc.fullUnicode());
  const property = fc.asyncProperty(fc.array(parts), async (all) => {
    const text = all.join("");
    expect(await tokenizer.decode(await tokenizer.encode(text))).toBe(text.normalize("NFKC"));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  ["thai-cluster", "เรากินน้ำ", "เรา|กิ|น|น้ำ"],
  ["vietnamese-pair", "học sinh", "học sinh"],
  ["vietnamese-syllable", "học sinh", "học|sinh"],
] as const)("builds pieces from %s units", async (units, text, expected) => {
  expect(await cut(trainTokenizer(new Array(5).fill(text), { units: KINDS[units] }), text)).toBe(expected);
});

test("with Ainu units a token ends inside a kana", async () => {
  const texts = ["イタㇰ", "アㇱ", "イタカㇱ"].flatMap((word, rank) => new Array(rank < 2 ? 9 : 1).fill(word));
  const tokenizer = await hubTokenizer(trainTokenizer(texts, { units: KINDS["ainu-kana"] }));
  const apart = [...(await tokenizer.encode("イタㇰ")), ...(await tokenizer.encode("アㇱ"))];
  expect(apart).toHaveLength(2);
  expect(await tokenizer.encode("イタカㇱ")).toEqual(apart);
});

test("expected counts equal those from listing every way to cut", () => {
  const property = fc.property(fc.stringMatching(/^[ab]{2,9}$/), (word) => {
    const text = unitText([word, word], KINDS.character, () => 3);
    const candidates = seedCandidates(text, 100);
    const spelt = candidates.end.map((end, id) => word.slice(end + 1 - candidates.length[id], end + 1));
    const probability = Float64Array.from(spelt, (_, id) => 1 / (id + 3));
    const ways = (rest: string): number[][] =>
      rest === ""
        ? [[]]
        : spelt.flatMap((piece, id) =>
            rest.startsWith(piece) ? ways(rest.slice(piece.length)).map((way) => [id, ...way]) : [],
          );
    const weight = (way: number[]) => way.reduce((product, id) => product * probability[id], 1);
    const total = ways(word).reduce((sum, way) => sum + weight(way), 0);
    const expected = spelt.map(() => 0);
    for (const way of ways(word)) for (const id of way) expected[id] += (2 * weight(way)) / total;
    for (const [id, count] of expectedCounts(text, candidates, probability).entries()) {
      expect(count).toBeCloseTo(expected[id], 9);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  [lines, { size: 100 }, "special tokens and bytes take 262"],
  [lines, { widths: { han: 0 } }, "the width of han is 0"],
  [lines, { widths: { kanji: 2 } }, '"kanji" is not a script'],
  [["", " "], {}, "no text"],
  [[`a${"\u0301".repeat(2000)}`], {}, "combining marks"],
])("refuses bad input %#", (texts, options, message) => {
  expect(() => trainTokenizer(texts, options)).toThrow(message);
});
