import { expect, test } from "vitest";
import { parsed } from "../../test/documents.js";
import { fromWords, toWords } from "./words.js";

test.each([
  [" どこ  の　村 ", ["どこ", "の", "村"]],
  ["\tTôi\t đi học \t\t \t.", ["Tôi", "đi học", "."]],
  ["a\ufeff b", ["a\ufeff", "b"]],
])("cuts %j", (line, forms) => {
  const [{ start, end, words }] = parsed(line, forms).sentences;
  const bare = words.map(({ id, form, start, end }) => ({ id, form, start, end, feats: {} }));
  expect(fromWords(line)).toEqual({ text: line, sentences: [{ start, end, words: bare }] });
});

test("finds no sentence in a blank line", () => {
  expect(fromWords(" \t　").sentences).toEqual([]);
});

test("writes lines that read back as the same words", () => {
  const sentences = [["雨", "だ"], ["Tôi", "đi học"], ["Hà Nội"]];
  const written = toWords(parsed("雨だ Tôi đi học Hà Nội", ...sentences));
  expect(written).toBe("雨 だ\nTôi\tđi học\nHà Nội\t\n");
  const lines = written.split("\n").slice(0, -1);
  expect(lines.map((line) => fromWords(line).sentences[0].words.map(({ form }) => form))).toEqual(sentences);
});

test("keeps tabs and line ends inside a word from cutting it", () => {
  expect(toWords(parsed("a\tb\nc d", ["a\tb\nc", "d"]))).toBe("a b c\td\n");
});
