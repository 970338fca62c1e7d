import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { udvalidate } from "../../../test/reference-tools.js";
import { load } from "../../index.js";
import { fromConllu, toConllu } from "../../library.js";
import { fromWords } from "../words.js";

const column = (conllu, index) => conllu.split("\n").flatMap((row) => row.split("\t")[index] ?? []);
const MISC = 9;

function parsed(changes = {}) {
  const word = (id, form, start, more) => ({
    id,
    form,
    start,
    end: start + form.length,
    feats: {},
    confidence: 1,
    ...more,
  });
  const forms = { lemma: "する", norm: "為る", reading: "シ", inflection: "連用形-一般" };
  const words = [
    word(1, "し", 0, { ...forms, upos: "VERB", head: 0, deprel: "root", ...changes }),
    word(2, "た", 1, { lemma: "た", norm: "た", reading: "タ", upos: "AUX", head: 1, deprel: "aux" }),
    word(3, "。", 2, { lemma: "。", norm: "。", upos: "PUNCT", head: 1, deprel: "punct" }),
  ];
  return { text: "した。", sentences: [{ start: 0, end: 3, words }] };
}

const formsOf = ({ sentences }) =>
  sentences[0].words.map(({ lemma, norm, reading, inflection }) => ({ lemma, norm, reading, inflection }));

describe("readings, conjugated forms and normal forms", () => {
  test("stand in MISC, and are read back", () => {
    const conllu = toConllu(parsed());
    expect(column(conllu, MISC)).toEqual([
      "Inflection=連用形-一般|Norm=為る|Reading=シ|SpaceAfter=No",
      "Reading=タ|SpaceAfter=No",
      "SpaceAfter=No",
    ]);
    expect(formsOf(fromConllu(conllu)[0])).toEqual(formsOf(parsed()));
    expect(toConllu(fromConllu(conllu)[0])).toBe(conllu);
  });

  test("norm can take the place of the lemma", () => {
    const conllu = toConllu(parsed(), { lemma: "norm" });
    expect(column(conllu, 2)).toEqual(["為る", "た", "。"]);
    expect(conllu).not.toContain("Norm=");
    expect(column(toConllu(parsed({ norm: undefined }), { lemma: "norm" }), 2)[0]).toBe("する");
    expect(column(toConllu(fromConllu(toConllu(parsed()))[0], { lemma: "norm" }), 2)[0]).toBe("為る");
  });

  test("any value survives, in a valid file", { tags: "slow" }, () => {
    const awkward = [
      "|",
      "=",
      "\\",
      "\\s",
      " ",
      "\t",
      "\n",
      "\u3000",
      "\u0338",
      "か\u3099",
      "\ufffd",
      "\ud800",
      "\x1c",
      "𩸽",
      "_",
    ];
    const values = fc.sample(fc.array(fc.constantFrom(...awkward), { minLength: 1, maxLength: 4 }), { seed: 1 });
    const documents = [...awkward, ...values.map((parts) => parts.join(""))].map((value) =>
      parsed({ norm: value, reading: value }),
    );
    const conllu = documents.map((each, index) => toConllu(each, { id: `${index}` })).join("");
    expect(udvalidate(conllu)).toBe("");
    expect(fromConllu(conllu).map(formsOf)).toEqual(documents.map(formsOf));
  });

  test("MISC stays as another tool spelled it, until a field changes", () => {
    const conllu = "1\tし\tする\t_\t_\t_\t_\t_\t_\tSpaceAfter=No|Reading=シ=a b|Norm=する|X=1\n\n";
    const [document] = fromConllu(conllu);
    expect(toConllu(document)).toBe(conllu);
    document.sentences[0].words[0].reading = "ス";
    expect(column(toConllu(document), MISC)).toEqual(["Reading=ス|SpaceAfter=No|X=1"]);
  });

  test("parsing again leaves no value that a field contradicts", async () => {
    const [given] = fromConllu(toConllu(parsed({ reading: "マチガイ" })));
    const parser = await load("ja");
    const again = await parser.parse(given);
    const [{ reading }] = formsOf(fromConllu(toConllu(again))[0]);
    expect(reading).toBe(parser.layers.includes("forms") ? "シ" : "マチガイ");
  });
});

describe("MISC that a program sets", () => {
  const bare = { norm: undefined, reading: undefined, inflection: undefined };
  const without = (document) => {
    for (const word of document.sentences[0].words) Object.assign(word, bare);
    return document;
  };

  test.each([
    ["one word", without(parsed()), [1]],
    ["every word", without(parsed()), [0, 1, 2]],
    ["one given word", fromWords("a  b c"), [0]],
    ["every given word", fromWords("a  b c"), [0, 1, 2]],
  ])("on %s adds to the comments and the spacing", (_, document, indexes) => {
    const plain = toConllu(document, { id: "s" });
    for (const index of indexes) document.sentences[0].words[index].misc = "Note=x";
    const conllu = toConllu(document, { id: "s" });
    expect(conllu.replace(/Note=x\|/g, "").replace(/Note=x/g, "_")).toBe(plain);
    expect(conllu.match(/Note=x/g)).toHaveLength(indexes.length);
  });

  test("on the only word of a sentence does too", () => {
    const words = [{ id: 1, form: "猫", start: 0, end: 1, feats: {}, confidence: 1, misc: "Note=x" }];
    expect(toConllu({ text: "猫", sentences: [{ start: 0, end: 1, words }] })).toMatch(/^# sent_id = 1\n# text = 猫\n/);
  });

  test("cannot contradict the text's spacing", () => {
    const document = fromWords("a b");
    document.sentences[0].words[0].misc = "SpaceAfter=No|Note=x";
    expect(column(toConllu(document), MISC)).toEqual(["Note=x", "SpaceAfter=No"]);
  });
});
