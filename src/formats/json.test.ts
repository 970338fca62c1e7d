import fc from "fast-check";
import { expect, test } from "vitest";
import { parsed } from "../../test/documents.js";
import { toJson } from "../library.js";
import { fromJsonLine } from "./json.js";

test("writes one line that parses back to the document", () => {
  const document = parsed("雨\n\u2028だ\x85𠮷", ["雨"], ["だ", "𠮷"]);
  expect(toJson(document)).not.toMatch(/[\n\x85\u2028]/);
  expect(JSON.parse(toJson(document))).toEqual(document);
});

test("counts code points in every kind of span, and leaves the document alone", () => {
  const document = parsed("𠮷\ud800 𠮷野家だ", ["𠮷\ud800"], ["𠮷野家", "だ"]);
  const layers = (start: number, middle: number, end: number) => ({
    phrase: { label: "IP", start, end, children: [{ label: "N", start, end: middle, children: [] }] },
    bunsetsu: [{ start, end, head: -1 }],
    predicates: [{ start: middle, end, frame: "1", args: [{ role: "Arg1", start, end: middle }] }],
  });
  Object.assign(document.sentences[1], layers(4, 8, 9));
  const before = structuredClone(document);
  const words = [
    { start: 3, end: 6 },
    { start: 6, end: 7 },
  ];
  expect(JSON.parse(toJson(document, { offsets: "codepoints" })).sentences).toMatchObject([
    { start: 0, end: 2 },
    { start: 3, end: 7, words, ...layers(3, 6, 7) },
  ]);
  expect(document).toEqual(before);
});

test("passes other fields through as they were written", () => {
  const others = [
    '"id": 9007199254740993123',
    '"n":1.10e2',
    '"a":{"text":"}\\\\", "b":[1,"\\",\\u3042"]}',
    '"__proto__":1',
  ];
  const source = ` { ${others[0]} , "t\\u0065xt": "", "sentences": [1, 2],${others.slice(1).join(",")} } `;
  const written = toJson({ ...fromJsonLine(source), sentences: [] }, { source });
  expect(written).toBe(`{${others.toSpliced(1, 0, '"input_sentences": [1, 2]').join(",")},"text":"","sentences":[]}`);
});

test("keeps the fields of any object", () => {
  const property = fc.property(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 })), (fields) => {
    const source = JSON.stringify({ ...fields, text: "a" });
    const document = parsed("a", ["a"]);
    expect(JSON.parse(toJson(document, { source }))).toEqual({ ...JSON.parse(source), ...document });
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["雨だ", '"雨だ" is not valid JSON'],
  ['["a"]', "this line holds an array"],
  ["null", "this line holds null"],
  ['{"text": 3}', '"text" is a number'],
  ['{"body": "a", "id": 1}', 'no "text" field (it has "body", "id")'],
])("explains what is wrong with %s", (line, reason) => {
  expect(() => fromJsonLine(line)).toThrow(reason);
});
