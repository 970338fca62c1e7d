import Papa from "papaparse";
import { afterAll, expect, test } from "vitest";
import { metaFields, withMeta } from "../formats/conllu/meta.js";
import { fromConllu, load, matchesToCsv, search, toConllu, toCsv } from "../index.js";
import { ROW_KINDS } from "./layers.js";

const ja = await load("ja", { threads: 1 });
afterAll(() => ja.close());
const rowsOf = (csv) => Papa.parse(csv, { header: true, delimiter: ",", skipEmptyLines: true }).data;

test.each(ROW_KINDS)("%s have a header, even with no rows", (rows) => {
  expect(toCsv([], { rows })).toMatch(/^\ufeffsent_id,start,end,[^\n]*form[^\n]*\n$/);
});

test("a word's row has its fields and its entity", async () => {
  const document = await ja.parse("😀東京へ行かない", { add: ["entities"] });
  expect(rowsOf(toCsv(document, { offsets: "codepoints" })).slice(1)).toMatchObject([
    { word_id: "2", start: "1", end: "3", form: "東京", reading: "トウキョウ", head: "4", NE: "B-GPE" },
    { form: "へ", NE: "" },
    { lemma: "行く", deprel: "root" },
    { feats: "Polarity=Neg" },
  ]);
});

test("a predicate's row has its arguments, and no markup", async () => {
  const document = await ja.parse("猫《ねこ》は魚を食べなかった。", { add: ["roles"], input: "aozora" });
  expect(rowsOf(toCsv(document, { rows: "predicates" }))).toMatchObject([
    {
      start: "8",
      form: "食べなかった",
      lemma: "食べる",
      negated: "true",
      subject: "猫は",
      objectHead: "魚",
      args: "Arg0=猫は | Arg1=魚を",
      sentence: "猫は魚を食べなかった。",
    },
  ]);
});

test("every field has a column, and neither a name nor a value is a formula", async () => {
  const documents = await ja.parseAll(["猫", "=1"], { input: "words" });
  const fields = [
    { form: "a", "@b": -1 },
    { form: "+1", c: { d: null } },
  ];
  expect(rowsOf(toCsv(documents, { fields }))).toMatchObject([
    { input_form: "a", "'@b": "-1", c: "", form: "猫" },
    { input_form: "'+1", "'@b": "", c: '{"d":null}', form: "'=1" },
  ]);
});

test("a match has the fields of its entry", async () => {
  const matches = [];
  const entry = { document: await ja.parse("猫"), fields: { id: 7 } };
  for await (const match of search("pattern { X [upos] }", entry)) matches.push(match);
  expect(matches).toMatchObject([{ fields: { id: 7 } }]);
  expect(rowsOf(matchesToCsv(matches))).toMatchObject([{ id: "1", input_id: "7" }]);
});

test.each(["渋谷", "", " a ", "a\nb\u2028", '"a"', "a = b", "か\u3099"])("%j survives as a comment", async (text) => {
  const { sentences } = await ja.parse("猫");
  const fields = [{ name: text, json: JSON.stringify(text).replace("\u2028", "\\u2028") }];
  const written = toConllu({ text: "猫", sentences: withMeta(sentences, fields) });
  expect(written.normalize("NFC")).toBe(written);
  expect(metaFields(fromConllu(written)[0].sentences[0])).toEqual(fields);
});
