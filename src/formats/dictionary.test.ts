import { expect, test } from "vitest";
import { fromDictionary } from "./dictionary.js";

const ENTRIES = [{ form: "東京, 西", upos: "PROPN", force: true }, { form: "猫又" }];

test.each([
  ["CSV", 'form,upos,force\n"東京, 西",PROPN,true\n猫又,,\n'],
  ["TSV", "form\tupos\tforce\n東京, 西\tPROPN\t1\n猫又\n"],
  [
    "a spreadsheet's CSV",
    '\ufeff,,,\r\n"UPOS","Form",Force ,Note\r\n\r\npropn,"東京, 西",TRUE,"a\r\nb"\r\n,,,\r\n,猫又 ,FALSE,\r\n',
  ],
  ["semicolons", "Form;UPOS;force\n東京, 西;ＰＲＯＰＮ;yes\n猫又;;\n"],
])("reads %s", (_, text) => {
  expect(fromDictionary(text)).toEqual(ENTRIES);
});

test("reads a plain list, with or without a header", () => {
  const words = [{ form: "1,000" }, { form: "猫又" }, { form: "a,b" }];
  expect(fromDictionary('1,000\n\n猫又\n"a,b"')).toEqual(words);
  expect(fromDictionary("form\n1,000\n猫又\na,b")).toEqual(words);
  expect(fromDictionary("")).toEqual([]);
});

test.each([
  ["form,upos\n猫,NOUN\n\n,NOUN\n", /^d\.csv:4: The word is empty/],
  ['form,upos,note\n猫,NOUN,"a\nb"\n犬,DOG\n', /^d\.csv:4: "DOG" is not a UPOS tag/],
  ["猫,NOUN\n", /^d\.csv:1: .*needs a header/],
  ["単語,読み\n猫又,ねこまた\n", /^d\.csv: .*needs a header/],
  ["word,upos\n猫,NOUN\n", /^d\.csv:1: .*needs a header/],
  ["form,upos\n1,000,NUM\n", /^d\.csv:2: .*more cells/],
  ['猫\n"犬\n鳥\n', /^d\.csv:2: A quotation mark/],
  ["form,force\n猫,maybe\n", /^d\.csv:2: force/],
])("names the line of a fault in %j", (text, message) => {
  expect(() => fromDictionary(text, { file: "d.csv" })).toThrow(message);
});
