import { expect, test } from "vitest";
import { parsed } from "../../test/documents.js";
import { Corpus } from "./corpus.js";

const task = { signal: new AbortController().signal, report() {} };

async function marked(corpus: Corpus, query: string): Promise<string[]> {
  const { entries } = await corpus.list(query, 0, task);
  return entries.flatMap(({ number, document, marks }) =>
    marks.map(({ start, end, node = "" }) => `${number}${node}:${document.text.slice(start, end)}`),
  );
}

test("a text is found in any width, case or normal form, and marked as it is written", async () => {
  const corpus = new Corpus([
    parsed("㈱ｶﾞｽとＧａｓ。カ\u3099ス(a.*)", ["㈱", "ｶﾞｽ", "と", "Ｇａｓ", "。"], ["カ\u3099ス", "(a.*)"]),
  ]);
  expect(await marked(corpus, "ガス")).toEqual(["1:ｶﾞｽ", "2:カ\u3099ス"]);
  expect(await marked(corpus, " gas ")).toEqual(["1:Ｇａｓ"]);
  expect(await marked(corpus, ".*")).toEqual(["2:.*"]);
});

test("a pattern counts each match, marks each word once, and skips the anchor", async () => {
  const corpus = new Corpus([parsed("猫が走る", ["猫", "が", "走る"])]);
  expect(await marked(corpus, "% verbs\npattern { H -[dep]-> D }")).toEqual(["1H:走る", "1D:猫", "1D:が"]);
  expect(await corpus.list("pattern { H -> D }", 7, task)).toMatchObject({ matches: 3, listed: 1, page: 0 });
  expect(await marked(corpus, "pattern { H -[root]-> D }")).toEqual(["1D:走る"]);
});

test("a pattern that explodes names its sentence", async () => {
  const corpus = new Corpus([parsed(`あ${"い".repeat(60)}`, ["あ"], Array(60).fill("い"))]);
  await expect(corpus.list("pattern { A []; B []; C [] }", 0, task)).rejects.toThrow(/^Sentence 2: .*the limit/);
});

test("a joined line break is dropped, and any other stays", async () => {
  const corpus = new Corpus([parsed("図書\r\n 館のold\nbook", ["図書", "館", "の", "old", "book"])]);
  const [{ text, sentences }] = corpus.sentences;
  expect(text).toBe("図書館のold\nbook");
  expect(sentences[0].words.map(({ start, end }) => text.slice(start, end))).toEqual([
    "図書",
    "館",
    "の",
    "old",
    "book",
  ]);
});

test("a number goes before an id, unless it is named as one", () => {
  const document = parsed("あいう", ["あ"], ["い"], ["う"]);
  for (const [index, id] of ["2", "x", "70"].entries()) document.sentences[index].comments = [`# sent_id = ${id}`];
  const corpus = new Corpus([document]);
  expect(["2", "３", "# sent_id = 2", " x", "70"].map((target) => corpus.locate(target))).toEqual([2, 3, 1, 2, 3]);
  expect(() => corpus.locate("0")).toThrow('There is no sentence "0"');
});
