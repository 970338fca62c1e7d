import { expect, test } from "vitest";
import { tagCount } from "../../decode/span-tags.js";
import { seededRandom } from "../../encoders/hash.js";
import { characters } from "../../tokenizer/units/characters.js";
import { comparable } from "../spans/comparable.js";
import { Gazetteer, packGazetteer } from "./gazetteer.js";
import { withMatches } from "./merge.js";
import { plainSentences } from "./plain-words.js";
import { allowedTags } from "./targets.js";

const span = (start, end, label) => ({ start, end, label });
const pack = (text) => packGazetteer(text, async (word) => characters(word));

test("a gazetteer covers a text with its longest words, whatever their width and case", async () => {
  const { sizes, bytes } = await pack("東京 京都\t1 -1\n東京大学 ibm\t-1 1\n");
  const gazetteer = new Gazetteer(sizes, bytes);
  const { classes } = gazetteer.cover(characters("東京大学と東京のＩＢＭ"));
  expect([...classes]).toEqual([2, 2, 2, 2, 0, 1, 1, 0, 2, 2, 2]);
  expect([...gazetteer.vectors(Int32Array.of(1, 0, 2))]).toEqual([10, 5, 7, 8, 5, 10]);
  await expect(pack("a\t1 2\nb\t1 2 3 4")).rejects.toThrow(/line 2: Cannot read/);
});

test("a large gazetteer finds each of its words in its class", async () => {
  const words = Array.from({ length: 3000 }, (_, index) => `w${1000 + index}`);
  const lines = [0, 1, 2].map((id) => words.filter((_, index) => index % 3 === id).join(" "));
  const { sizes, bytes } = await pack(lines.join("\n"));
  const gazetteer = new Gazetteer(sizes, bytes);
  const classOf = (word) => gazetteer.cover(characters(word)).classes[0];
  expect(words.map(classOf)).toEqual(words.map((_, index) => 1 + (index % 3)));
  expect(words.map((word) => classOf(`x${word.slice(1)}`)).filter(Boolean)).toEqual([]);
});

test("a corpus that labels only some things allows several tags", () => {
  const labels = ["GPE", "LOC", "DATE"];
  const sentence = { entities: [span(0, 2, "GPE|LOC"), span(3, 4, "*")], unlabelled: ["DATE"] };
  const byUnit = [[], [], [], []];
  for (const index of allowedTags(sentence, characters("富士と山"), labels)) {
    byUnit[Math.floor(index / tagCount(3))].push(index % tagCount(3));
  }
  expect(byUnit).toEqual([[1, 5], [3, 7], [0, 9, 10, 11, 12], [...Array(13).keys()]]);
});

test("scoring judges only what the gold labels can", () => {
  const spans = [span(0, 2, "GPE|LOC"), span(3, 4, "*"), span(5, 6, "GPE|LOC")];
  const found = [span(0, 2, "LOC"), span(2, 4, "ORG"), span(5, 6, "ORG"), span(7, 8, "DATE")];
  expect(comparable({ spans, unlabelled: ["DATE"] }, found)).toEqual({
    gold: [span(0, 2, "LOC"), span(5, 6, "GPE")],
    system: [span(0, 2, "LOC"), span(5, 6, "ORG")],
  });
});

test.each([
  ["a shorter entity", [span(1, 3, "DATE")], "matches"],
  ["one that crosses it", [span(2, 5, "ORG")], "matches"],
  ["one that joins two matches", [span(0, 9, "DATE")], "matches"],
  ["a longer name", [span(0, 9, "EVENT")], "found"],
])("a match against %s", (_, found, winner) => {
  const matches = [span(0, 4, "DATE"), span(6, 9, "TIME")];
  expect(withMatches(found, matches)).toEqual({ found, matches }[winner]);
});

test("plain sentences hold all of a text but its white space", () => {
  const random = seededRandom(1);
  const pieces = ["猫", "。", "」", " ", "\n", "！", "e\u0301", "𠮷", "a".repeat(1500)];
  for (let trial = 0; trial < 200; trial++) {
    const text = Array.from({ length: 12 }, () => pieces[Math.floor(random() * pieces.length)]).join("");
    const sentences = plainSentences(text).map(({ start, end }) => text.slice(start, end));
    expect(sentences.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    for (const sentence of sentences) expect(sentence).toMatch(/^[^\s\p{M}][^\n]{0,2100}$/u);
  }
});
