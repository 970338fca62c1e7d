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
  ["a title", '社内用語集,,\n作成日,2024/4/1,\n\nform,upos,force\n"東京, 西",PROPN,true\n猫又,,\n'],
  ["comments", '# form, "upos\nform,upos,force,#出典\n"東京, 西",PROPN,true,a\n# 妖怪\n猫又\n'],
  ["a sep= row", "sep=;\nform;upos;force\n東京, 西;PROPN;1\n猫又;;\n"],
  ["semicolons", "Form;UPOS;force\n東京, 西;ＰＲＯＰＮ;yes\n猫又;;\n"],
])("reads %s", (_, text) => {
  expect(fromDictionary(text)).toEqual(ENTRIES);
});

test("reads a plain list, with or without a header", () => {
  const words = [{ form: "1,000" }, { form: "猫又" }, { form: "a,b" }];
  expect(fromDictionary('1,000\n\n猫又\n"a,b"')).toEqual(words);
  expect(fromDictionary('# 私の語\nform\n1,000\n猫又,,\n"a,b"')).toEqual(words);
  const spaced = ["New York", "iPhone 13 mini", "học sinh", "山田 太郎", "field", "form", "#猫", "ゆく年、くる年"];
  expect(fromDictionary(spaced.join("\n"))).toEqual(spaced.map((form) => ({ form })));
  expect(fromDictionary("")).toEqual([]);
});

test.each([
  ["form,upos\n猫,NOUN\n\n,NOUN\n", /^d\.csv:4: The word is empty/],
  ['form,upos,note\n猫,NOUN,"a\nb"\n犬,DOG\n', /^d\.csv:4: "DOG" is not a UPOS tag/],
  ["猫,NOUN\n", /^d\.csv:1: .*needs a header/],
  ["単語,読み\n猫又,ねこまた\n", /^d\.csv:1: .*needs a header/],
  ["word,upos\n猫,NOUN\n", /^d\.csv:1: .*needs a header/],
  ["form,pos\n猫,NOUN\n", /^d\.csv:1: The column "pos" is unknown/],
  ["題\nform,lema\n", /^d\.csv:2: The column "lema"/],
  ["form\t品詞\n", /^d\.csv:1: The column "品詞"/],
  ["form,,upos\n猫,ねこ,NOUN\n", /^d\.csv:2: .*no name/],
  ["猫,NOUN\nform,upos\n", /^d\.csv:1: .*above the header/],
  ["form\tupos\n猫,NOUN\n", /^d\.csv:2: .*delimiter of the header/],
  ["form,reading\n猫,neko\n", /^d\.csv:2: .*not kana/],
  ["form,conjugation\nググる,五段-カ行\n", /^d\.csv:2: "ググる" cannot conjugate as/],
  ["form,upos\n1,000,NUM\n", /^d\.csv:2: .*more cells/],
  ['猫\n"犬\n鳥\n', /^d\.csv:2: A quotation mark/],
  ["form,force\n猫,maybe\n", /^d\.csv:2: force/],
])("names the line of a fault in %j", (text, message) => {
  expect(() => fromDictionary(text, { file: "d.csv" })).toThrow(message);
});

test.each([
  "東京タワー,とうきょうたわー",
  "東京タワー，とうきょうたわー",
  "東京タワー、とうきょうたわー",
  "東京タワー\tとうきょうたわー",
  "東京タワー\u3000トウキョウタワー",
  "スカイツリー すかいつりー",
  "乃木坂とドラクエ 3",
  "云计算 nz 5",
  "云计算,云 5 n",
  "東京タワー 固有名詞",
  "東京タワー/PROPN",
  "東京タワー,100",
  '"東京タワー","名詞"',
])("does not take %j for one word", (row) => {
  for (const top of ["猫又", "form"]) {
    expect(() => fromDictionary(`${top}\n${row}\n`, { file: "d" })).toThrow(/^d:2: .*looks like several columns/);
  }
});

test.each([
  ["华为 100 nz", [{ form: "华为", upos: "PROPN", xpos: "nz" }]],
  ["云计算 5", [{ form: "云计算" }]],
  ["凱特琳 nr", [{ form: "凱特琳", upos: "PROPN", xpos: "nr" }]],
  ["创新办 3 i", [{ form: "创新办", xpos: "i" }]],
  ["easy_install 3 eng", [{ form: "easy_install", xpos: "eng" }]],
  ["Edu Trust认证 2000", [{ form: "Edu Trust认证" }]],
  ["iPhone 15 200 nz", [{ form: "iPhone 15", upos: "PROPN", xpos: "nz" }]],
  ["東京タワー 5 ns", [{ form: "東京タワー", upos: "PROPN", xpos: "ns" }]],
  ["内卷\t1,200\tv\t", [{ form: "内卷", upos: "VERB", xpos: "v" }]],
  [" 内卷\u3000１２  v", [{ form: "内卷", upos: "VERB", xpos: "v" }]],
  ["今天天气 0", []],
  ['"小米 14"', [{ form: "小米 14" }]],
])("reads jieba's line %j", (line, entries) => {
  expect(fromDictionary(`台中\n${line}\n`)).toEqual([{ form: "台中" }, ...entries]);
});

test("a word that holds spaces stays a word, among jieba's lines too", () => {
  const words = [
    "Hà Nội",
    "học sinh",
    "iPhone 15",
    "iPhone 13 mini",
    "iPhone 16 e",
    "vitamin c",
    "维生素 C",
    "小米 14 pro",
  ];
  const formsOf = (lines) => fromDictionary(lines.join("\n")).map(({ form }) => form);
  expect(formsOf(words.slice(0, -1))).toEqual(words.slice(0, -1));
  expect(formsOf(["华为 100 nz", ...words])).toEqual(expect.arrayContaining(words));
});

test("a tag of the user's own is kept", () => {
  expect(fromDictionary("华为 100 nz\n荣耀 5 brand")[1]).toEqual({ form: "荣耀", xpos: "brand" });
});
