import fc from "fast-check";
import { expect, test } from "vitest";
import { conllu, parsed } from "../../test/documents.js";
import { fromConllu } from "../library.js";
import { rightwardLinks, toCabocha } from "./cabocha.js";

test("writes each bunsetsu with its link, its head word and its function word", () => {
  const [document] = fromConllu(
    conllu(
      "# text = 「研究者」によって書かれた。",
      "1 「 「 PUNCT 補助記号-括弧開 _ 3 punct _ _",
      "2 研究 研究 NOUN 名詞-普通名詞-サ変可能 _ 3 compound _ _",
      "3 者 者 NOUN 接尾辞-名詞的-一般 _ 8 obl _ _",
      "4 」 」 PUNCT 補助記号-括弧閉 _ 8 punct _ _",
      "5 に に ADP 助詞-格助詞 _ 3 case _ _",
      "6 よっ よる VERB 動詞-一般-五段-ラ行 _ 5 fixed _ _",
      "7 て て SCONJ 助詞-接続助詞 _ 5 fixed _ _",
      "8 書か 書く VERB 動詞-一般-五段-カ行 _ 0 root _ _",
      "9 れ れる AUX 助動詞-助動詞-レル _ 8 aux _ _",
      "10 た た AUX 助動詞-助動詞-タ _ 8 aux _ _",
      "11 。 。 PUNCT 補助記号-句点 _ 8 punct _ _",
    ),
  );
  document.sentences[0].bunsetsu = [
    { start: 0, end: 9, head: 1 },
    { start: 9, end: 14, head: -1 },
  ];
  expect(toCabocha(document).split("\n")).toEqual([
    "* 0 1D 2/6 0.000000",
    "「\t補助記号,括弧開,*,*,*,*,「,*,*",
    "研究\t名詞,普通名詞,サ変可能,*,*,*,研究,*,*",
    "者\t接尾辞,名詞的,一般,*,*,*,者,*,*",
    "」\t補助記号,括弧閉,*,*,*,*,」,*,*",
    "に\t助詞,格助詞,*,*,*,*,に,*,*",
    "よっ\t動詞,一般,*,*,五段-ラ行,*,よる,*,*",
    "て\t助詞,接続助詞,*,*,*,*,て,*,*",
    "* 1 -1D 0/2 0.000000",
    "書か\t動詞,一般,*,*,五段-カ行,*,書く,*,*",
    "れ\t助動詞,*,*,*,助動詞-レル,*,れる,*,*",
    "た\t助動詞,*,*,*,助動詞-タ,*,た,*,*",
    "。\t補助記号,句点,*,*,*,*,。,*,*",
    "EOS",
    "",
  ]);
});

test("keeps a word on one row and a lemma in one field", () => {
  const document = parsed('1,000"a\tb', ['1,000"', "a\tb"]);
  document.sentences[0].bunsetsu = [{ start: 0, end: 9, head: -1 }];
  const rows = ["* 0 -1D 1/1 0.000000", '1,000"\tX,*,*,*,*,*,"1,000""",*,*', "a b\tX,*,*,*,*,*,a b,*,*", "EOS\n"];
  expect(toCabocha(document)).toBe(rows.join("\n"));
});

test("writes entities as IOB2 tags in a third column", () => {
  const document = parsed("山田太郎東京へ", ["山田", "太郎", "東京", "へ"]);
  const [sentence] = document.sentences;
  sentence.bunsetsu = [{ start: 0, end: 7, head: -1 }];
  const column = () =>
    toCabocha(document)
      .split("\n")
      .slice(1, 5)
      .map((row) => row.split("\t")[2]);
  sentence.entities = [
    { start: 0, end: 4, label: "PERSON" },
    { start: 4, end: 6, label: "GPE" },
  ];
  expect(column()).toEqual(["B-PERSON", "I-PERSON", "B-GPE", "O"]);
  sentence.entities = [];
  expect(column()).toEqual(["O", "O", "O", "O"]);
});

test("writes a blank line as an empty sentence, and refuses a parse with no bunsetsu", () => {
  expect(toCabocha({ text: "", sentences: [] })).toBe("EOS\n");
  expect(() => toCabocha(parsed("村", ["村"]))).toThrow('add: ["bunsetsu"]');
});

test("links a fixed phrase rightwards, to its last bunsetsu", () => {
  const document = parsed("新しい構造を作らなければいけない。", ["新しい", "構造を", "作らなければ", "いけない。"]);
  const [sentence] = document.sentences;
  sentence.bunsetsu = sentence.words.map(({ start, end }, index) => ({ start, end, head: [1, 2, -1, 2][index] }));
  expect(toCabocha(document).match(/^\* \d \S+/gm)).toEqual(["* 0 1D", "* 1 2D", "* 2 3D", "* 3 -1D"]);
});

test.each([
  ["a list, whose last member takes the link", [3, 0, 0, -1], [1, 2, 3, -1]],
  ["members with their own modifiers", [1, 4, 3, 1, -1], [1, 3, 3, 4, -1]],
  ["an afterthought", [1, -1, 3, 1], [1, 3, 3, -1]],
  ["crossing links", [2, 3, 3, -1], [3, 3, 3, -1]],
])("relinks %s", (_, heads, links) => {
  expect(rightwardLinks(heads)).toEqual(links);
});

test("any tree gets links that point rightwards and never cross, and such a tree stays as it is", () => {
  const draws = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 12 });
  const property = fc.property(draws, (pairs) => {
    const order = [...pairs.keys()].sort((a, b) => pairs[a][0] - pairs[b][0]);
    const heads = pairs.map(([, draw], index) => order[draw % order.indexOf(index)] ?? -1);
    const links = rightwardLinks(heads);
    expect(links.at(-1)).toBe(-1);
    for (const [index, link] of links.slice(0, -1).entries()) {
      expect(link > index && link < links.length).toBe(true);
      expect(links.slice(index + 1, link).every((inner) => inner <= link)).toBe(true);
    }
    expect(rightwardLinks(links)).toEqual(links);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
