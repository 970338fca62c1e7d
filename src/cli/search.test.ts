// @module-tag slow
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { kugiri, scratch, start } from "../../test/cli.js";
import { conllu, parsed } from "../../test/documents.js";
import { udvalidate } from "../../test/reference-tools.js";
import { fromConllu, toJson } from "../index.js";

const folder = scratch();
const OBJECTS = "pattern { V -[obj]-> O }";
const search = (pattern, flags, input) =>
  kugiri(["search", pattern, ...flags.split(" ").filter(Boolean)], input, folder);
const sentence = (id, object) =>
  conllu(
    `# sent_id = ${id}`,
    `# text = ${object}を見る`,
    `1 ${object} ${object} NOUN _ _ 3 obj _ SpaceAfter=No`,
    "2 を を ADP _ _ 1 case _ SpaceAfter=No",
    "3 見る 見る VERB _ _ 0 root _ _",
  );
const TREEBANK = sentence("a", "猫") + sentence("b", "犬") + sentence("c", "猫");
const documents = fromConllu(TREEBANK);

test.each([
  ["CoNLL-U", TREEBANK],
  ["CoNLL-U with no comments, a mark and CRLF", `\ufeff\n${TREEBANK.replace(/^#.*\n/gm, "")}`.replaceAll("\n", "\r\n")],
  ["JSON lines", documents.map((each) => toJson(each)).join("\n\n")],
  ["indented JSON", documents.map((each) => JSON.stringify(each, null, 2)).join("\n")],
  ["a JSON list", JSON.stringify(documents)],
  ["an indented JSON list", JSON.stringify(documents, null, "\t")],
  ["raw text", "# 日記\n猫を見る。犬を見る。\n猫を見る。"],
  ["texts in JSON lines", ["猫", "犬", "猫"].map((noun) => JSON.stringify({ text: `${noun}を見る。` })).join("\n")],
])("recognises %s", async (_, input) => {
  expect(await search(OBJECTS, "--count O.lemma", input)).toEqual({ stdout: "2\t猫\n1\t犬\n", stderr: "", status: 0 });
});

test.each([
  ["CoNLL-U", (treebank) => treebank],
  ["JSON", (treebank) => toJson(fromConllu(treebank)[0])],
])("--add gives a layer to %s, and keeps its tree", async (_, written) => {
  const input = written(sentence("a", "東京").replace("\tobj", "\tiobj"));
  const { stdout } = await search("pattern { N [NE] }", "--add entities --count N.form,N.deprel", input);
  expect(stdout).toBe("1\t東京\tiobj\n");
});

test("mixes kinds of file, and names each match's place", async () => {
  writeFileSync(join(folder, "a.conllu.gz"), gzipSync(sentence("a", "猫")));
  writeFileSync(join(folder, "b.txt"), "\n雨だ。犬を見る。\n");
  const { stdout } = await search(OBJECTS, "a.conllu.gz b.txt");
  expect(stdout.trim().split(/\s+/)).toEqual(["[猫]を[見る]", "a.conllu.gz:a", "[犬]を[見る]。", "b.txt:2-2"]);
  const written = await search(OBJECTS, "b.txt - --format conllu", "\n雨だ。犬を見る。\n");
  expect(written.stdout.match(/sent_id = .*/g)).toEqual(["sent_id = b.txt:2-2", "sent_id = stdin:2-2"]);
  expect(udvalidate(written.stdout)).toBe("");
});

test("CoNLL-U holds each sentence once, and can be searched again", async () => {
  const first = await search('pattern { V -> X; X [form="犬"|"を"] }', "--format conllu", sentence("b", "犬"));
  expect(first.stdout).toBe(sentence("b", "犬").replace("\n1\t", "\n# matches = V:1 X:2; V:3 X:1\n1\t"));
  const second = await search(OBJECTS, "--format conllu", first.stdout);
  expect(second.stdout).toBe(sentence("b", "犬").replace("\n1\t", "\n# matches = V:3 O:1\n1\t"));
});

test.each(["utf16", "codepoints"])("JSON with offsets in %s gives offsets in the sentence", async (offsets) => {
  const input = toJson(parsed("😀だ。𠮷田だ。", ["😀", "だ。"], ["𠮷田", "だ。"]), { offsets });
  const { stdout } = await search('pattern { X [form="𠮷田"] }', "--format json", input);
  expect(JSON.parse(stdout)).toMatchObject({ id: "1-2", text: "𠮷田だ。", nodes: { X: { start: 0, end: 3 } } });
});

test("counts are harmless on a terminal and in a spreadsheet", async () => {
  const input = sentence("a", "=\x1b[2J");
  expect((await search(OBJECTS, "--count O.form", input)).stdout).toBe("1\t=\\u001b[2J\n");
  const { stdout } = await search(OBJECTS, "--count O.form,V.lemma --format csv", input);
  expect(stdout).toBe(`count,O.form,V.lemma\n1,"'=\x1b[2J",見る\n`);
});

test.each([
  [OBJECTS, "--count X.lemma", "", "matches no node X"],
  [OBJECTS, "--count O", "", "a field"],
  [OBJECTS, "", `\`\`\`\n${TREEBANK}`, "CoNLL-U needs 10"],
  [OBJECTS, "", `// parsed\n${toJson(documents[0])}`, "not valid JSON"],
  [OBJECTS, "missing.txt", "", "missing.txt: no such file"],
  [OBJECTS, "", TREEBANK.replace("\tobj", ""), "stdin:3: "],
  [OBJECTS, "", `${toJson(documents[0])}\n{"text": "猫"}`, "stdin:2: document.sentences is wrong"],
  [OBJECTS, "", toJson(documents[0]).replace('"head":3', '"head":9'), "stdin:1: document.sentences[0].words[0]"],
  [OBJECTS, "", toJson(documents[0]).slice(0, -5), "not valid JSON"],
  ["pattern { A[]; B[]; C[]; D[] }", "", toJson(parsed("x".repeat(40), [..."x".repeat(40)])), "stdin:1: the pattern"],
])("error %# names its cause", async (pattern, flags, input, message) => {
  expect(await search(pattern, flags, input)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test.each([TREEBANK, "猫を見る。\n"])("answers while its input is still open", async (input) => {
  const child = start(["search", OBJECTS]);
  child.stdin.write(input);
  const [chunk] = await once(child.stdout, "data");
  child.stdin.end();
  child.stdout.resume();
  await once(child, "close");
  expect(String(chunk)).toContain("[猫]を[見る]");
});
