import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { corpus, hasCorpora } from "../../../test/corpora.js";
import { anyTree, corpusTrees, normalised } from "../../../test/trees.js";
import type { Document } from "../../document/document.js";
import type { KugiriError } from "../../document/errors.js";
import { MAX_DEPTH, putTogether, takeApart } from "../../document/phrases.js";
import { toPhraseTree } from "../../draw/terminal-phrases.js";
import { readText } from "../../io/lines.js";
import { phrases } from "../../layers/phrases/layer.js";
import { fromWords } from "../words.js";
import { fromBrackets } from "./reader.js";
import { toBrackets } from "./writer.js";

const PLAIN = "(TOP (S (NP (N cats)) (VP (V purr))))\n";

function flat(document: Document): Document {
  for (const sentence of document.sentences) {
    const children = sentence.words.map(({ start, end }) => ({ label: "XX", start, end, children: [] }));
    sentence.phrase = { label: "TOP", start: sentence.start, end: sentence.end, children };
  }
  return document;
}

describe("reading", () => {
  test.each([
    ["an unlabelled root", "( (S (NP (N cats)) (VP (V purr))) )"],
    ["no root", "(S (NP (N cats)) (VP (V purr)))"],
    ["ROOT", "(ROOT(S(NP(N cats))(VP(V purr))))"],
    ["several lines", "\ufeff\r\n( (S\r\n\t(NP (N cats) )\r\n\r\n  (VP (V\r\npurr))))\r\n"],
    ["no indentation", "(\n(TOP\n(S\n(NP (N cats))\n(VP (V purr)))))"],
    ["remarks", "*x* (c) 1995\n# id\n<S ID=1>\n( (S (NP (N cats)) (VP (V purr))))\n</S>"],
    ["function tags and indices", "( (S-TPC=2 (NP-SBJ-1 (N cats)) (VP;*X* (V;{A} purr))))"],
    ["Penn's empty elements", "( (S (NP (N cats)) (VP (V purr) (SBAR (-NONE- 0) (S (-NONE- *T*-1))))))"],
    ["Keyaki's", "( (S (NP (N cats)) (CONJ *) (VP (NP-OB1 *pro*) (V purr) (PP *ICH*-1))) (ID 1_a;JP))"],
    ["Keyaki's with no ID", "( (S (NP (N cats)) (NP-SBJ *) (VP (V purr) (AX *))))"],
  ])("%s", (_, written) => expect(normalised(written)).toBe(PLAIN));

  test.each([
    "(TOP (NP (SYM *) (NN *so*) (ID card)))",
    "(TOP (multi-sentence (-LRB- -LRB-) (N f-LRB-x-RRB-) (-LSB- -LSB-) (PU 　) (N __proto__)))",
    "(TOP (ID 7))",
  ])("keeps all of %s", (written) => expect(normalised(written)).toBe(`${written}\n`));

  test("takes trees that share a line, and gives no sentence for an empty one", () => {
    const documents = fromBrackets("(S (N a)) (S (N b))\n(())\n( (S (-NONE- *)))");
    expect(documents.map(({ sentences }) => sentences.length)).toEqual([1, 1, 0, 0]);
  });

  test.each([
    ["(IP (N 猫) (P は) (N New) (N York) (P に) (VB いる) (PU 。))", "猫はNew Yorkにいる。"],
    ["(S (P I) (V do) (R n't) (-LRB- -LRB-) (V know) (-RRB- -RRB-) (. .))", "I don't (know)."],
  ])("lays out %s", (written, text) => {
    const [document] = fromBrackets(written);
    expect(document.text).toBe(text);
    for (const { form, start, end } of document.sentences[0].words) expect(text.slice(start, end)).toBe(form);
  });

  const FAULTS = [
    ["(TOP (S (N a))\n", /^t:2: unbalanced brackets: this tree lacks 1 closing/],
    ["( (S\n  (NP (N a)\n  (V b)))\n", /^t:2: unbalanced/],
    ["(TOP (S (N a))) (V b)))\n", /^t:2: unbalanced brackets: a "\)" closes nothing/],
    ["( (S\n  (N a)))\n  (V b)))\n", /^t:4: unbalanced/],
    ["(TOP (S (N a (V b)))\n", /^t:2: the word "a" is not alone/],
    ["(TOP (NP the cat))\n", /^t:2: the word "cat" is not alone/],
    ["(TOP (S (N a) (NP)))\n", /^t:2: "\(NP\)" has no word/],
    ["(TOP (S (N a) ((N b))))\n", /^t:2: a phrase inside this tree has no label/],
  ] as const;

  test.each(FAULTS)("names the line of %j, or skips it", (faulty, message) => {
    expect(() => fromBrackets(PLAIN + faulty, { file: "t" })).toThrow(message);
    const faults: KugiriError[] = [];
    const kept = fromBrackets(PLAIN + faulty + PLAIN, { file: "t", onInvalid: (fault) => faults.push(fault) });
    expect(kept.map(toBrackets)).toEqual([PLAIN, PLAIN]);
    expect(faults.map((fault) => fault.message)).toEqual([expect.stringMatching(message)]);
  });

  test("refuses plain text", () => expect(() => fromBrackets("cats purr")).toThrow(/line 1: "cats" stands outside/));

  test.skipIf(!hasCorpora).each(["keyaki", "masc", "gum"])(
    "turns %s's own trees into the normal ones",
    async (name) => {
      const expected = await readText(corpus(`trees/${name}/dev.trees.gz`));
      expect((await corpusTrees(`${name}/dev.original`)).map(toBrackets).join("")).toBe(expected);
    },
  );
});

describe("writing", () => {
  test("gives back any tree", () => {
    fc.assert(
      fc.property(anyTree(9), (written) => normalised(written) === `${written}\n`),
      { seed: 1 },
    );
  });

  test("a tree at the depth limit crosses threads and JSON, and a deeper one is refused", () => {
    const deep = (depth: number): string => `(TOP ${"(S ".repeat(depth - 2)}(N a)${")".repeat(depth - 1)}\n`;
    const [document] = fromBrackets(deep(MAX_DEPTH));
    expect(toBrackets(JSON.parse(JSON.stringify(structuredClone(document))))).toBe(deep(MAX_DEPTH));
    for (const depth of [MAX_DEPTH + 1, 20_000]) expect(() => fromBrackets(deep(depth))).toThrow(/over 400 brackets/);
  });

  test("a parser's tree is cut to that depth, and keeps its words", () => {
    const text = "a".repeat(1500);
    const leaves = [...text].map((_, start) => ({ label: "N", start, end: start + 1, children: [] }));
    const brackets = leaves.map((_, first) => ({ label: first ? "S" : "TOP", first, last: leaves.length - 1 }));
    const sentence = { start: 0, end: text.length, words: [], phrase: putTogether(leaves, brackets) };
    phrases.finish(sentence);
    expect(takeApart(sentence.phrase)).toEqual({ leaves, brackets: brackets.slice(0, MAX_DEPTH - 1) });
    expect(fromBrackets(toBrackets({ text, sentences: [sentence] }))[0].sentences[0].words).toHaveLength(1500);
  });

  test("keeps brackets and spaces inside words", () => {
    const forms = ["(", ":-)", "f(x)", "học sinh", "*", "<head>"];
    const [read] = fromBrackets(toBrackets(flat(fromWords(forms.join("\t")))));
    expect(read.sentences[0].words.map(({ form }) => form)).toEqual(forms);
  });

  test("spells the words of a multiword token, and drops a line wrap inside a leaf", () => {
    const words = ["de", "el"].map((form, index) => ({ id: index + 1, form, start: 0, end: 3, feats: {} }));
    expect(toBrackets(flat({ text: "del", sentences: [{ start: 0, end: 3, words }] }))).toBe("(TOP (XX de) (XX el))\n");
    const span = { start: 0, end: 3 };
    const phrase = { label: "TOP", ...span, children: [{ label: "N", ...span, children: [] }] };
    expect(toBrackets({ text: "友\n人", sentences: [{ ...span, words: [], phrase }] })).toBe("(TOP (N 友人))\n");
  });

  test("draws a tree, with no control character", () => {
    const [document] = fromBrackets("(IP (PP (NP (N 猫)) (P が)) (VB 鳴\u001bく))");
    const lines = ["TOP ─ IP", "├─ PP", "│  ├─ NP ─ N 猫", "│  └─ P が", "└─ VB 鳴\\u001bく"];
    expect(toPhraseTree(document)).toBe(`${lines.join("\n")}\n\n`);
  });
});
