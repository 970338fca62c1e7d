import { expect, test } from "vitest";
import { fromCasesLine } from "../../../formats/roles/cases.js";
import { topics } from "./topics.js";

const args = [
  { case: "ガ", start: 0, end: 1 },
  { case: "ヲ", start: 7, end: 8, phrase_start: 5 },
];

async function variants(text, draw) {
  async function* corpus() {
    yield fromCasesLine(JSON.stringify({ text, predicates: [{ start: 9, end: 12, args }] })).document;
  }
  const found = [];
  for await (const { text, sentences } of topics(corpus(), () => draw)) {
    const [predicate] = sentences[0].predicates;
    found.push([
      text,
      ...[predicate, ...predicate.args].map((each) => (each.case ?? "") + text.slice(each.start, each.end)),
    ]);
  }
  return found;
}

test.each([
  [0, "古い本は兄が昨日、読んだ。"],
  [0.6, "兄は昨日、古い本も読んだ。"],
  [0.8, "兄は昨日、古い本読んだ。"],
])("the spans follow the words, with a draw of %d", async (draw, text) => {
  expect(await variants("兄は昨日、古い本を読んだ。", draw)).toEqual([[text, "読んだ", "が兄", "を本"]]);
});

test("a clause that describes a noun gets no topic", async () => {
  expect(await variants("兄は昨日、古い本を読んだ人に会った。", 0)).toEqual([]);
});
