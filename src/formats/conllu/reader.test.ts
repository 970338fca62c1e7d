import { expect, test } from "vitest";
import { collect, conllu } from "../../../test/documents.js";
import type { Document } from "../../document/document.js";
import type { KugiriError } from "../../document/errors.js";
import { fromConllu, readConllu } from "../../library.js";

const slices = ({ text, sentences }: Document): string[] =>
  sentences[0].words.map(({ start, end }) => text.slice(start, end));
const row = (id: number | string, head: number | string = "_"): string => `${id} w${id} _ X _ _ ${head} dep _ _`;
const GOOD = conllu("# text = w1", row(1, 0));

test("reads every column", () => {
  const comments = ["# sent_id = a", "# text =Tôi  đi học."];
  const text = conllu(
    ...comments,
    "1 Tôi tôi PRON P Number=Sing|Person=1 2 nsubj 2:nsubj _",
    "2 đi~học _ _ _ _ 0 root _ SpaceAfter=No",
    "3 . _ _ _ _ _ _ _ _",
  );
  const first = { lemma: "tôi", upos: "PRON", xpos: "P", feats: { Number: "Sing", Person: "1" }, deps: "2:nsubj" };
  const words = [
    { id: 1, form: "Tôi", start: 0, end: 3, head: 2, deprel: "nsubj", misc: "_", ...first },
    { id: 2, form: "đi học", start: 5, end: 11, feats: {}, head: 0, deprel: "root", misc: "SpaceAfter=No" },
    { id: 3, form: ".", start: 11, end: 12, feats: {}, misc: "_" },
  ];
  expect(fromConllu(text)).toStrictEqual([
    { text: "Tôi  đi học.", sentences: [{ start: 0, end: 12, comments, words }] },
  ]);
});

test.each([[[]], [["# text = something else"]]])("builds the text from the tokens, given comments %j", (comments) => {
  const [document] = fromConllu(
    conllu(
      ...comments,
      "1-2 イタカㇱ _ _ _ _ _ _ _ SpacesAfter=\\s\\u3000",
      "1 イタㇰ _ _ _ _ _ _ _ _",
      "2 アㇱ _ _ _ _ _ _ _ _",
      "2.1 ghost _ _ _ _ _ _ _ _",
      "3 a _ _ _ _ _ _ _ Gloss=a|SpaceAfter=No",
      "4 b _ _ _ _ _ _ _ CorrectSpaceAfter=No",
      "5 c _ _ _ _ _ _ _ _",
    ),
  );
  expect(document.text).toBe("イタカㇱ 　ab c");
  expect(slices(document)).toEqual(["イタカㇱ", "イタカㇱ", "a", "b", "c"]);
  expect(document.sentences[0]).toMatchObject({ multiwords: [{ first: 1, last: 2 }], emptyNodes: [{ id: "2.1" }] });
});

test.each([
  ["SpacesAfter=\u3000\u3000", "a\u3000\u3000b"],
  ["SpacesAfter=\\s\u00a0~", "a \u00a0b"],
  ["SpaceAfter=No|SpacesAfter=\\n", "a\nb"],
])("reads %j", (misc, text) => {
  expect(fromConllu(conllu(`1 a _ _ _ _ _ _ _ ${misc}`, "2 b _ _ _ _ _ _ _ _"))[0].text).toBe(text);
});

test("finds a form that has a stray space at its edge", () => {
  const text = conllu("# text = ab", "1 ~a _ _ _ _ 2 dep _ _", "2 b~ _ _ _ _ 0 root _ _");
  expect(slices(fromConllu(text, { trees: true })[0])).toEqual(["a", "b"]);
});

test("keeps a feature named __proto__ as data", () => {
  const [{ sentences }] = fromConllu(conllu("1 a _ _ _ __proto__=x _ _ _ _"));
  expect(Object.entries(sentences[0].words[0].feats)).toEqual([["__proto__", "x"]]);
});

test.each([
  ["marks and CRLF", `\ufeff${GOOD}\ufeff${GOOD}`.replaceAll("\n", "\r\n")],
  ["extra blank lines and no final one", `\n${GOOD} \t\n\n${GOOD.trimEnd()}`],
  ["white space after the last column", (GOOD + GOOD).replaceAll("\t_\n", "\t_ \t\n")],
])("reads a file with %s as a clean one", (_, text) => {
  expect(fromConllu(text)).toEqual(fromConllu(GOOD + GOOD));
});

test("numbers sentences by their first line, across batches", async () => {
  const batches = `${GOOD}\n${GOOD.trimEnd()}`.split("\n").map((line) => [line]);
  expect((await collect(readConllu(batches))).map(({ line }) => line)).toEqual([1, 5]);
});

test.each([
  ["columns", [row(1), "2 b _"], /^a\.conllu:5: .* has 3 columns; CoNLL-U needs 10/],
  ["columns", ["1 a  _ _ _ _ _ _ _"], /:4: the LEMMA column is empty/],
  ["id", [row(1), row(3)], /:5: the ID is "3" where word 2 should come/],
  ["id", [row(1), row("2.1")], /:5: /],
  ["id", [row("1-3"), row(1), row(2)], /:4: the token 1-3 reaches past/],
  ["id", [row("1-2"), row(1), row("2-3"), row(2), row(3)], /:6: the token 2-3 overlaps/],
  ["head", [row(1, "x")], /:4: HEAD is "x"/],
  ["head", [row(1, 0), row(2, 3)], /:5: word 2 has head 3/],
  ["feats", ["1 a _ _ _ Plural _ _ _ _"], /:4: FEATS holds "Plural"/],
  ["feats", ["1 a _ _ _ A=1|A=2 _ _ _ _"], /:4: FEATS has "A" twice/],
  ["comment", [row(1), "# text = b"], /:5: a comment follows a word/],
])("always refuses bad %s: %j", (kind, rows, message) => {
  const expected = expect.objectContaining({ code: `conllu-${kind}`, message: expect.stringMatching(message) });
  expect(() => fromConllu(GOOD + conllu(...rows), { file: "a.conllu" })).toThrow(expected);
});

test.each([
  [["# sent_id = s2", row(1, 0), row(2, 1), row(3, 0)], 'sentence "s2" has 2 roots (words 1 and 3)'],
  [[row(1, 0), row(2, 3), row(3, 4), row(4, 3)], "this sentence has a cycle (words 3 and 4)"],
  [[row(1, 1)], "this sentence has a cycle (word 1)"],
  [[row(1, 0), row(2)], "this sentence has no HEAD or no DEPREL for word 2"],
  [["# newdoc"], "this sentence has comments but no words"],
  [["# text = w2", row(1, 0)], 'this sentence has a "# text" that differs from its tokens at word 1'],
  [["# text = w1 w2", row(1, 0)], 'this sentence has a "# text" that differs from its tokens after the last word'],
])("refuses %j only when trees are required", (rows, reason) => {
  const text = GOOD + conllu(...rows) + GOOD;
  expect(fromConllu(text)).toHaveLength(3);
  expect(() => fromConllu(text, { file: "a.conllu", trees: true })).toThrow(`a.conllu:4: ${reason}`);
  const errors: KugiriError[] = [];
  expect(fromConllu(text, { trees: true, onInvalid: (error) => errors.push(error) })).toEqual(fromConllu(GOOD + GOOD));
  expect(errors.map(({ place }) => place.line)).toEqual([4]);
});

test("gives up on an endless file with no blank line", async () => {
  function* lines(): Generator<string[]> {
    yield GOOD.split("\n").slice(0, -1);
    for (const line = "a".repeat(9999); ; ) yield [line];
  }
  await expect(collect(readConllu(lines()))).rejects.toMatchObject({ code: "sentence-too-long", place: { line: 4 } });
});

test("takes a text in another normal form than its tokens for the same", () => {
  const text = conllu("# text = が", "1 か\u3099 _ _ _ _ 0 root _ _");
  expect(slices(fromConllu(text, { trees: true })[0])).toEqual(["か\u3099"]);
});
