import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { toJson } from "../../src/library.js";
import { conllu, parsed } from "../../test/documents.js";
import { MAX_FILE_CHARACTERS, readFile } from "./read-file.js";

const task = { signal: new AbortController().signal, report() {} };
const open = (name: string, bytes, model = "ja") => readFile(new File([bytes], name), model, task);

const CAT = conllu(
  "# sent_id = a",
  "# text = 猫が走る",
  "1 猫 猫 NOUN _ _ 0 root _ SpaceAfter=No",
  "2 が が ADP _ _ 1 case _ SpaceAfter=No",
  "3 走る 走る VERB _ _ 1 acl _ _",
);
const WINDOWS = `\ufeff${CAT.replaceAll("\n", "\r\n")}`;
const document = parsed("猫が走る", ["猫", "が", "走る"]);

test.each([
  ["UTF-8", Buffer.from(WINDOWS)],
  ["UTF-16LE", Buffer.from(WINDOWS, "utf16le")],
  ["UTF-16BE", Buffer.from(WINDOWS, "utf16le").swap16()],
  ["gzip", gzipSync(CAT)],
  ["with no last blank line", CAT.trimEnd()],
  ["with no heads", CAT.replace(/\t\d\t\w+\t_/g, "\t_\t_\t_")],
  ["JSON", toJson(document)],
  ["indented JSON in a list", JSON.stringify([document], undefined, 2)],
])("opens trees whatever the file's name: %s", async (_, bytes) => {
  const words = [{ form: "猫" }, { form: "が" }, { form: "走る" }];
  expect(await open("cat.txt", bytes)).toMatchObject({ documents: [{ text: "猫が走る", sentences: [{ words }] }] });
});

test("gives plain text back, also from lines of JSON", async () => {
  expect(await open("a.md", "# 題\r\n猫だ。")).toEqual({ text: "# 題\n猫だ。" });
  for (const indent of [undefined, 2]) {
    const list = JSON.stringify([{ id: 1, text: "猫だ。" }, { text: "犬だ。" }], undefined, indent);
    expect(await open("a.json", list)).toEqual({ text: "猫だ。\n犬だ。" });
  }
  expect(await open("a.jsonl", '{"id": 1, "text": "猫だ。"}\n{"text": "犬だ。"}')).toEqual({ text: "猫だ。\n犬だ。" });
});

test("a cut anywhere in a sentence's words is found, with its line", async () => {
  const bytes = Buffer.from(CAT + CAT);
  const first = Buffer.byteLength(`${CAT}# sent_id = a`);
  for (let end = first; end < bytes.length - "_\n\n".length; end++) {
    await expect(open("a.conllu", bytes.subarray(0, end)), `at ${end}`).rejects.toThrow(
      /^a\.conllu:(7|8|9|10|11): .*cut off/,
    );
  }
});

test.each([
  ["a.txt", " \n\n", /^a\.txt:1: this file is empty/],
  ["a.conllu", "# newdoc\n\n", /^a\.conllu:1: this file holds no words/],
  ["a.txt", Buffer.from([0x61, 0x0a, 0x94, 0x4c]), /^a\.txt:2: .*saved as UTF-8/],
  ["a.txt", Buffer.from("ab\n", "utf16le"), /^a\.txt:1: .*saved as UTF-8/],
  [
    "a.jsonl",
    `${toJson(document)}\n${toJson(document).slice(0, 90)}`,
    /^a\.jsonl:2: .*not valid JSON\. Open whole JSON/,
  ],
  ["a.txt", "a\n\x1b$BG-\x1b(B", /^a\.txt:2: .*Choose its encoding/],
  ["a.conllu", CAT.replace("0\troot", "3\tdep").replace("1\tcase", "_\t_"), /^a\.conllu:1: .*cycle \(words 1 and 3/],
  ["a.conllu", CAT + CAT.replace("2\tが", "2\tは"), /^a\.conllu:7: .*differs from its tokens at word 2/],
  ["a.json", "[1, 2]", /^a\.json:1: /],
  ["a.json", toJson(document).replace('"head":0', '"head":1'), /^a\.json:1: sentence "猫が走る" has a cycle/],
  ["a.txt", "あ".repeat(MAX_FILE_CHARACTERS + 1), /^a\.txt: .*at most 1,000,000 characters/],
])("refuses fault %# in %s", async (name, bytes, message) => {
  await expect(open(name, bytes)).rejects.toThrow(message);
});

test("tells the trees' language from their text, unless they state it", async () => {
  const thai = parsed("นักเรียนอ่านหนังสือ", ["นักเรียน", "อ่าน", "หนังสือ"]);
  expect((await open("a.json", toJson(thai))).lang).toBe("th");
  expect((await open("a.json", toJson(thai), "th")).lang).toBeUndefined();
  expect((await open("a.json", JSON.stringify({ ...document, lang: "zh-Hant" }))).lang).toBe("zh-Hant");
  expect((await open("a.json", JSON.stringify({ ...document, lang: '"><b>' }))).lang).toBeUndefined();
});
