// @module-tag slow
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parsed } from "../../test/documents.js";
import { python } from "../../test/reference-tools.js";
import type { Document } from "../document/document.js";
import { collectSvg, MAX_DRAWN_WORDS, toSvg } from "./svg.js";

const READ_XML = `import json, sys, xml.etree.ElementTree as T
nodes = T.fromstring(sys.stdin.buffer.read()).iter()
print(json.dumps([{**n.attrib, "tag": n.tag.split("}")[1], "text": n.text} for n in nodes]))`;

/** Every element, as a real XML parser reads it. */
function elements(svg: string): Record<string, string>[] {
  return JSON.parse(execFileSync(python, ["-c", READ_XML], { input: svg, encoding: "utf8", maxBuffer: 1 << 26 }));
}

function textsOf(nodes: Record<string, string>[], style: string): string[] {
  return nodes.filter((node) => node.class === style).map(({ text }) => text);
}

/** One word, which is also every label. */
function everywhere(text: string): Document {
  const span = { start: 0, end: text.length };
  const labels = { lemma: text, upos: text, xpos: text, deprel: text, feats: { [text]: text } };
  const phrase = { ...span, label: text, children: [{ ...span, label: text, children: [] }] };
  const predicates = [{ ...span, frame: text, args: [{ ...span, role: text }] }];
  return {
    text,
    sentences: [{ ...span, words: [{ ...span, ...labels, id: 1, form: text, head: 0 }], phrase, predicates }],
  };
}

test("markup stays text, and what XML cannot hold is shown by a sign", () => {
  const markup = `</svg><a b="&lt;">]]>`;
  const nodes = elements(toSvg([everywhere(markup), everywhere("a\0\x1b\ud800\uffff")], { lang: markup }));
  expect([nodes[0].lang, nodes[0]["{http://www.w3.org/XML/1998/namespace}lang"]]).toEqual([markup, markup]);
  expect(new Set(nodes.map(({ tag }) => tag))).toEqual(new Set(["svg", "g", "rect", "title", "path", "text"]));
  for (const style of ["form", "tag", "label", "role"]) {
    expect(textsOf(nodes, style)).toEqual([markup, markup, "a␀␛\ufffd\ufffd", "a␀␛\ufffd\ufffd"]);
  }
});

test("any text and any heads, cycles too, give well-formed XML with every word", () => {
  const unit = fc.integer({ min: 0, max: 0xffff }).chain((code) => fc.constantFrom(code, code & 0x3f));
  const form = fc.array(unit, { minLength: 1, maxLength: 4 }).map((codes) => String.fromCharCode(...codes));
  const rows = fc.array(fc.tuple(form, fc.nat()), { minLength: 1, maxLength: 12 });
  const documents = fc.sample(rows, { seed: 1, numRuns: 100 }).map((words) => {
    const forms = words.map(([text]) => text);
    const document = parsed(forms.join(""), forms);
    for (const word of document.sentences[0].words) word.head = words[word.id - 1][1] % (words.length + 1);
    return document;
  });
  const svg = toSvg(documents);
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
  expect(textsOf(elements(svg), "form")).toHaveLength(documents.flatMap(({ sentences }) => sentences[0].words).length);
});

test("an arc runs from its head to its word, above the arcs that it spans, and doubt is marked", () => {
  const document = parsed("どこの村", ["どこ", "の", "村"]);
  Object.assign(document.sentences[0].words[1], { head: 1, confidence: 0.4 });
  const nodes = elements(toSvg(document));
  const centres = nodes.filter((node) => node.class === "form").map(({ x }) => Number(x));
  const wordAt = (x: string): number => centres.findIndex((centre) => Math.abs(centre - Number(x)) < 8) + 1;
  const lines = nodes.filter((node) => node.class === "line");
  const arcs = lines.slice(0, 2).map(({ d }) => /^M(\d+) .*Q(\d+) (\d+) /.exec(d) as string[]);
  expect(arcs.map(([, from, to]) => [wordAt(from), wordAt(to)])).toEqual([
    [3, 1],
    [1, 2],
  ]);
  expect(Number(arcs[0][3])).toBeLessThan(Number(arcs[1][3]));
  expect(lines.map((line) => "stroke-dasharray" in line)).toEqual([false, true, false]);
  expect(textsOf(nodes, "mark")).toHaveLength(1);
});

test("a role's bar lies under its text, even part of a word, and holds its label", () => {
  const document = parsed("機密をもらす", ["機密を", "もらす"]);
  const args = [{ role: "ArgM-とても長い役割", start: 0, end: 2 }];
  document.sentences[0].predicates = [{ start: 3, end: 6, frame: "95", frameName: "伝達", args }];
  const nodes = elements(toSvg(document));
  const [predicate, argument] = nodes.filter((node) => node.class === "bar");
  expect(textsOf(nodes, "role")).toEqual(["伝達", "ArgM-とても長い役割"]);
  expect(Number(argument.width)).toBeGreaterThan(7 * 12 + 30);
  expect(Number(argument.width) / Number(predicate.x)).toBeCloseTo(2 / 3, 1);
});

const xOf = (nodes, style: string, text: string): number[] =>
  nodes.filter((node) => node.class === style && node.text === text).map(({ x }) => Number(x));

/** The forms of the words that stand over or inside a rectangle. */
function formsOver(nodes, { x, width }): string {
  const isInside = (node) => Number(node.x) > Number(x) && Number(node.x) < Number(x) + Number(width);
  return textsOf(nodes.filter(isInside), "form").join("");
}

test("an argument shows its name, role, case and head, and a predicate its negation", () => {
  const document = parsed("彼は古い本を読まない", ["彼", "は", "古い", "本", "を", "読ま", "ない"]);
  const args = [
    { start: 0, end: 2, role: "", case: "が" },
    { start: 2, end: 6, role: "Arg1", name: "読むもの", case: "を", head: { start: 4, end: 5 } },
    { start: 2, end: 4, role: "Arg2", name: "長".repeat(30) },
  ];
  document.sentences[0].predicates = [{ start: 6, end: 10, frame: "", negated: true, args }];
  const nodes = elements(toSvg(document));
  expect(textsOf(nodes, "role")).toEqual(["読まない", "が", "読むもの", `${"長".repeat(20)}…`]);
  expect(textsOf(nodes, "note")).toEqual(["negated", "Arg1 · を", "Arg2"]);
  expect(nodes.filter((node) => node.class === "core").map((core) => formsOver(nodes, core))).toEqual(["本"]);
  // The last would cover the one before it.
  expect(nodes.filter((node) => node.class === "bar").map(({ y }) => Number(y) > 0)).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test("an entity is a bar under its words, with its value", () => {
  const document = parsed("山田は0円払う", ["山田", "は", "0", "円", "払う"]);
  document.sentences[0].entities = [
    { start: 0, end: 2, label: "PERSON" },
    { start: 3, end: 5, label: "MONEY", value: 0 },
  ];
  const nodes = elements(toSvg(document));
  expect([textsOf(nodes, "role"), textsOf(nodes, "note")]).toEqual([["PERSON", "MONEY"], ["0"]]);
  expect(nodes.filter((node) => node.class === "bar").map((bar) => formsOver(nodes, bar))).toEqual(["山田", "0円"]);
});

test("furigana stand over their kanji, and over a figure that is read with its counter", () => {
  const document = parsed("1人で取り扱う", ["1", "人", "で", "取り扱う"]);
  const readings = ["ヒト", "リ", "デ", "トリアツカウ"];
  for (const word of document.sentences[0].words) word.reading = readings[word.id - 1];
  const nodes = elements(toSvg(document));
  expect(textsOf(nodes, "kana")).toEqual(["ひとり", "と", "あつか"]);
  const [one, person, verb] = ["1", "人", "取り扱う"].flatMap((form) => xOf(nodes, "form", form));
  const expected = [(one + person) / 2, verb - 1.5 * 17, verb + 0.5 * 17].map(Math.round);
  expect(textsOf(nodes, "kana").flatMap((kana) => xOf(nodes, "kana", kana))).toEqual(expected);
});

test("a word's pinyin stands over its middle", () => {
  const document = parsed("去装潢厂", ["去", "装潢厂"]);
  for (const word of document.sentences[0].words) word.reading = ["qù", "zhuāng huáng chǎng"][word.id - 1];
  const nodes = elements(toSvg(document));
  expect(textsOf(nodes, "kana")).toEqual(["qù", "zhuāng huáng chǎng"]);
  expect(xOf(nodes, "kana", "zhuāng huáng chǎng")).toEqual(xOf(nodes, "form", "装潢厂"));
});

test("on request, bunsetsu are framed, and point to those that they modify, in place of the words' arcs", () => {
  const document = parsed("猫が魚を食べた", ["猫", "が", "魚", "を", "食べ", "た"]);
  document.sentences[0].bunsetsu = [
    { start: 0, end: 2, head: 2 },
    { start: 2, end: 4, head: 2 },
    { start: 4, end: 7, head: -1 },
  ];
  expect(toSvg(document)).toBe(toSvg(parsed(document.text, ["猫", "が", "魚", "を", "食べ", "た"])));
  const nodes = elements(toSvg(document, { tree: "bunsetsu" }));
  const frames = nodes.filter((node) => node.class === "frame");
  expect(frames.map((frame) => formsOver(nodes, frame))).toEqual(["猫が", "魚を", "食べた"]);
  const frameAt = (x: string): number => frames.findLastIndex((frame) => Number(frame.x) < Number(x));
  const arcs = nodes.filter((node) => node.class === "line").map(({ d }) => /^M(\d+) .*Q(\d+) /.exec(d) as string[]);
  expect(arcs.map(([, from, to]) => `${frameAt(from)}>${frameAt(to)}`)).toEqual(["0>2", "1>2"]);
  expect(textsOf(nodes, "label")).toEqual([]);
});

test("the leaves of a phrase tree line up with the words, also where one leaf holds two", () => {
  const document = parsed("研究者が\n走る", ["研究", "者", "が", "走る"]);
  const leaf = (label: string, start: number, end: number) => ({ label, start, end, children: [] });
  const children = [leaf("N", 0, 3), leaf("A-VERY-LONG-TAG", 3, 4), leaf("VB", 5, 7)];
  document.sentences[0].phrase = { label: "TOP", start: 0, end: 7, children };
  const nodes = elements(toSvg(document));
  for (const form of ["が", "走る"]) {
    const [word, under] = xOf(nodes, "form", form);
    expect(under).toBe(word);
  }
  const [first, joined, second] = ["研究", "研究者", "者"].flatMap((form) => xOf(nodes, "form", form));
  expect([first < joined, joined < second]).toEqual([true, true]);
});

test("spans that lie anywhere give a picture with no missing number", () => {
  const span = fc.record({ start: fc.nat(9), end: fc.nat(9) });
  const spans = fc.array(span, { minLength: 1, maxLength: 4 });
  const check = (all, head, grouped) => {
    const document = parsed("猫が 魚を食べ", ["猫", "が", "魚", "を", "食べ"]);
    Object.assign(document.sentences[0], {
      entities: all.map((each) => ({ ...each, label: "X" })),
      predicates: [{ ...all[0], frame: "1", args: all.map((each) => ({ ...each, role: "A", head: all[0] })) }],
      phrase: { ...all[0], label: "TOP", children: all.map((each) => ({ ...each, label: "N", children: [] })) },
      bunsetsu: grouped ? all.map((each) => ({ ...each, head })) : undefined,
    });
    expect(toSvg(document, { tree: "bunsetsu" })).not.toMatch(/NaN|undefined|Infinity|width="-/);
  };
  fc.assert(fc.property(spans, fc.integer({ min: -2, max: 5 }), fc.boolean(), check), { seed: 1, numRuns: 300 });
});

test("collects documents into one picture, and stops reading past the limit", async () => {
  const documents = [parsed("村だ", ["村", "だ"]), parsed("町", ["町"])];
  expect(await collectSvg(documents)).toBe(toSvg(documents));
  expect(elements(await collectSvg([]))[0].tag).toBe("svg");
  let count = 0;
  function* endless() {
    for (; ; count++) yield documents[1];
  }
  await expect(collectSvg(endless())).rejects.toThrow("at most 50,000 words");
  expect(count).toBe(MAX_DRAWN_WORDS);
});
