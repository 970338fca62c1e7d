import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { fromCsv, readCsv } from "./reader.js";

const read = (text, column = "感想") => fromCsv(text, { column, file: "a.csv" });
const plain = (text, column?) => read(text, column).map(({ text, fields }) => ({ ...fields, text }));
const ROWS = [
  { id: "001", text: "安い, 早い" },
  { id: "002", text: "" },
];

test.each([
  ["a byte order mark and CRLF", '\ufeffid,感想\r\n001,"安い, 早い"\r\n002,\r\n'],
  ["tabs", "id\t感想\n001\t安い, 早い\n002\t\n"],
  ["semicolons", '"id";"感想"\n001;安い, 早い\n002;\n'],
  ["a stated delimiter", "sep=:\nid:感想\n001:安い, 早い\n002:\n"],
  ["a title", '調査, 2027\n\nid,感想\n001,"安い, 早い"\n002,\n'],
  ["a title that is the column's name", '感想,\nid,感想\n001,"安い, 早い"\n002,\n'],
  ["a title with a quotation mark", '"春"の調査\nid,感想\n001,"安い, 早い"\n002,\n'],
  ["empty rows and columns", 'id,感想,,\n001,"安い, 早い",,\n,,,\n002,,,\n,,,\n\n'],
  ["a short row, and no last line end", 'id,感想\n001,"安い, 早い"\n002'],
  ["two files joined", 'id,感想\n001,"安い, 早い"\nid,感想\n002,\n'],
  ["spaces and a line break in the names", ' id ,"感\n想"\n001,"安い, 早い" \n002,\n'],
])("a table with %s", (_, text) => {
  expect(plain(text)).toEqual(ROWS);
});

test("a row has the line on which it starts, and a title is reported", () => {
  const notes = [];
  const rows = fromCsv('調査\nid,text\n1,"a\n\n""b"""\n2,c', { note: (message) => notes.push(message) });
  expect(rows).toEqual([
    { text: 'a\n\n"b"', fields: { id: "1" }, line: 3 },
    { text: "c", fields: { id: "2" }, line: 6 },
  ]);
  expect(notes).toEqual(["The table: the header is on line 2. What is above it is left out."]);
});

test("every cell gets a name of its own", () => {
  expect(plain(",理由,理由,理由_1,text,感想,,\na,b,c,d,e,f,,g")).toEqual([
    { column_1: "a", 理由_2: "b", 理由_3: "c", 理由_1: "d", input_text: "e", text: "f", column_8: "g" },
  ]);
  expect(plain("理由,理由\na,b", "理由_2")).toEqual([{ 理由_1: "a", text: "b" }]);
  expect(plain("id,Ｑ１\na,b", "q1")).toEqual([{ id: "a", text: "b" }]);
});

test("the only column keeps its delimiters, and quotation marks that are not CSV's are text", () => {
  expect(read('調査\n感想\na,b;c\n"d,e"\n感想').map(({ text }) => text)).toEqual(["a,b;c", "d,e", "感想"]);
  expect(read('id\t感想\n1\t"最高"でした\n2\t27"の画面').map(({ text }) => text)).toEqual([
    '"最高"でした',
    '27"の画面',
  ]);
});

test.each([
  ["調査\nid,店,本文\n1,A,b", 'a.csv:2: there is no column "感想". The columns are "id", "店", "本文".'],
  ["id,種別,本文\n1,,a\n2,感想,b\n3,苦情,c", 'a.csv:1: there is no column "感想".'],
  [
    "id,感想,感想\n1,a,b",
    'a.csv:1: 2 columns are named "感想". Choose from "感想_1", "感想_2". The columns are "id", ',
  ],
  ['id,感想\n1,a\n2,"b\n3,c\n', "a.csv:3: a quotation mark opens a cell"],
  ['id,感想\n1,"a\n2,b\n3,"c"\n', "a.csv:2: a quotation mark opens a cell"],
  ['id,感想\n1,"a,"b"c"\n', "a.csv:2: a quotation mark opens a cell"],
  ["id,感想\n1,安い,早い\n", 'a.csv:2: this row has more cells than the header\'s 2: "早い" has no column.'],
  ['id, 感想\n1, "a\nb"\n', "a.csv:2: a space stands before the quotation mark"],
  ["PK\x03\x04\x14", "a.csv: this is a workbook"],
  ["\n\n", "a.csv: this table has no header."],
])("%j is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("any cells come back as they were written, however the lines arrive", async () => {
  const cell = fc.stringOf(fc.constantFrom(...'あ0 ,;\t"\n'), { maxLength: 6 });
  const rows = fc.array(fc.tuple(cell, cell), { maxLength: 6 });
  const property = fc.asyncProperty(rows, fc.constantFrom(",", "\t", ";"), async (cells, delimiter) => {
    const text = Papa.unparse([["id", "a", "感想"], ...cells.map((row) => ["1", ...row])], {
      delimiter,
      newline: "\n",
    });
    const streamed = [];
    const batches = text.split("\n").map((line) => [line]);
    for await (const row of readCsv(batches, { column: "感想" })) streamed.push(row);
    expect(streamed.map(({ text, fields }) => [fields.a, text])).toEqual(cells);
    expect(read(text)).toEqual(streamed);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
