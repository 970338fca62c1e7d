/** Adds a toy language to a copy of the built package, as a folder and one line in the list, and uses it. */
import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { copiedPackage } from "./copied-package.js";

const TOY_LANGUAGE = `
export const toy = {
  code: "toy",
  label: "Toyish",
  tag: "art-x-toy",
  sample: "ᚠᚢᚦ ᚨᚱᚲ",
  profiles: [{ minLetters: 6, shares: [[/\\p{sc=Runic}/gu, 0.5]] }],
  rules: async () => (await import("./rules.js")).rules,
};
`;
/** 猫が is one word, and にゃ goes on with the sentence after a stop. */
const TOY_RULES = 'export const rules = { table: { uncut: "猫が", continuation: "にゃ" } };\n';

const { root, copy, kugiri, serving } = copiedPackage();
const TEXT = "猫が魚を食べた！にゃ";
const cut = ({ sentences }) => sentences.map(({ words }) => words.map(({ form }) => form));

/** The ready Japanese model under another language's name. */
function modelOf(language: string): string {
  const model = join(root, language);
  cpSync("models/ja", model, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(model, "model.json"), "utf8"));
  writeFileSync(join(model, "model.json"), JSON.stringify({ ...manifest, name: language, language }));
  return model;
}

const parse = (model, text) => kugiri(["parse", "--model", model, "--threads", "1", "--format", "json"], text);
let model: string;

beforeAll(() => {
  copy();
  mkdirSync(join(root, "dist/languages/toy"));
  writeFileSync(join(root, "dist/languages/toy/language.js"), TOY_LANGUAGE);
  writeFileSync(join(root, "dist/languages/toy/rules.js"), TOY_RULES);
  appendFileSync(join(root, "dist/languages/list.js"), 'export { toy } from "./toy/language.js";\n');
  model = modelOf("toy");
});

test("its rules act on its model at the command line, and on no other", () => {
  const [words, ...rest] = cut(JSON.parse(parse(model, TEXT)));
  expect([words[0], rest]).toEqual(["猫が", []]);
  for (const other of ["ja", modelOf("no-folder")]) {
    const [first, second] = cut(JSON.parse(parse(other, TEXT)));
    expect([first[0], second.join("")]).toEqual(["猫", "にゃ"]);
  }
});

test("the server parses by its rules", () =>
  serving(model, async (url) => {
    const headers = { "content-type": "application/json" };
    const reply = await fetch(new URL("/parse", url), {
      method: "POST",
      headers,
      body: JSON.stringify({ text: TEXT }),
    });
    expect(cut(await reply.json()).map(([first]) => first)).toEqual(["猫が"]);
  }));

test("the viewer has its name, its sample and its hint", async () => {
  const page = join(root, "viewer-languages.ts");
  writeFileSync(page, readFileSync("web/languages.ts", "utf8").replaceAll("../src/", "./dist/"));
  const { languageOf } = await import(page);
  expect(languageOf("toy")).toEqual({ label: "Toyish", tag: "art-x-toy", sample: "ᚠᚢᚦ ᚨᚱᚲ" });
  const { betterModel } = await import(join(root, "dist/languages/language-hint.js"));
  expect(betterModel(languageOf("toy").sample, "ja")).toBe("toy");
});
