/**
 * Frozen parses of every ready model. A line of `fixtures/golden/MODEL.tsv` has a digest of each layer, a way to parse
 * and a text. `npm run golden` writes today's digests, also on a new line that has only the way and the text.
 */
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type Document, load, type Parser, readyModels, toConllu } from "../src/index.js";

const ADDED = ["bunsetsu", "entities", "phrases", "roles"] as const;

const DICTIONARY = [
  { form: "東京スカイツリー", upos: "PROPN", reading: "トウキョウスカイツリー" },
  { form: "モーニング娘。", upos: "PROPN" },
  { form: "ググっ", lemma: "ググる", upos: "VERB" },
  ...["ポイント還元率", "自然语言处理", "ชานมไข่มุก", "cà phê sữa đá", "天下之民", "kamuy cep"].map((form) => ({ form })),
];

interface Parsers {
  plain: Parser;
  withDictionary: Parser;
}

const addedOf = ({ layers }: Parser) => ADDED.filter((layer) => layers.includes(layer));

const WAYS: Record<string, (parsers: Parsers, texts: string[]) => Promise<Document[]>> = {
  text: ({ plain }, texts) => plain.parseAll(texts, { add: addedOf(plain) }),
  plain: ({ plain }, texts) => plain.parseAll(texts),
  lines: ({ plain }, texts) => plain.parseAll(texts, { add: addedOf(plain), input: "lines" }),
  paragraphs: ({ plain }, texts) => plain.parseAll(texts, { add: addedOf(plain), input: "paragraphs" }),
  words: ({ plain }, texts) => plain.parseAll(texts, { add: addedOf(plain), input: "words" }),
  document: async ({ plain }, texts) => plain.parseAll(await plain.parseAll(texts), { add: addedOf(plain) }),
  dictionary: ({ withDictionary: parser }, texts) => parser.parseAll(texts, { add: addedOf(parser) }),
};

function layersOf(document: Document): Record<string, unknown> {
  const { sentences } = document;
  const ofWords = (...fields: string[]) =>
    sentences.map(({ words }) => words.map((word) => fields.map((field) => word[field] ?? "_")));
  return {
    sentences: sentences.map(({ start, end, multiwords }) => ({ start, end, multiwords })),
    words: ofWords("id", "form", "start", "end", "upos", "xpos", "feats"),
    forms: ofWords("form", "lemma", "norm", "reading", "inflection"),
    dependency: ofWords("form", "head", "deprel"),
    bunsetsu: sentences.map(({ bunsetsu }) => bunsetsu),
    entities: sentences.map(({ entities }) => entities),
    phrases: sentences.map(({ phrase }) => phrase),
    roles: sentences.map(({ predicates }) => predicates),
    conllu: toConllu(document),
  };
}

/** JSON with its keys in order, and without `confidence`, whose last digits depend on the processor. */
function written(layer: unknown): string {
  return JSON.stringify(layer, (key, value) => {
    if (key === "confidence") return undefined;
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
  });
}

const digest = (layer: unknown): string => createHash("sha256").update(written(layer)).digest("hex").slice(0, 5);

test.for(await readyModels())("%s gives its frozen parses", async (model) => {
  const file = new URL(`fixtures/golden/${model}.tsv`, import.meta.url);
  const lines = readFileSync(file, "utf8").trimEnd().split(/\r?\n/);
  const rows = lines.map((line) => {
    const [text, way, digests = ""] = line.split("\t").reverse();
    return { text: JSON.parse(text) as string, way, frozen: digests.split(" "), today: {} as Record<string, unknown> };
  });

  const parsers = { plain: await load(model), withDictionary: await load(model, { dictionary: DICTIONARY }) };
  for (const way of new Set(rows.map((row) => row.way))) {
    const chosen = rows.filter((row) => row.way === way);
    const texts = chosen.map(({ text }) => text);
    for (const [index, document] of (await WAYS[way](parsers, texts)).entries())
      chosen[index].today = layersOf(document);
  }
  await Promise.all(Object.values(parsers).map((parser) => parser.close()));

  if (import.meta.env.MODE === "freeze") {
    for (const row of rows) row.frozen = Object.values(row.today).map(digest);
    writeFileSync(
      file,
      rows.map(({ frozen, way, text }) => `${frozen.join(" ")}\t${way}\t${JSON.stringify(text)}\n`).join(""),
    );
  }

  const changes = rows.flatMap(({ text, way, frozen, today }, index) => {
    const layers = Object.keys(today).filter((layer, column) => digest(today[layer]) !== frozen[column]);
    if (!layers.length) return [];
    const place = `${model}.tsv:${index + 1}, ${way}: ${JSON.stringify(text)}`;
    return `${place}\n  Changed: ${layers.join(", ")}\n  Today's ${layers[0]}: ${written(today[layers[0]])}`;
  });
  const advice = "If these changes are meant, run `npm run golden`.";
  expect(changes.length, [`Parses changed. ${advice}`, ...changes.slice(0, 10), ""].join("\n")).toBe(0);
});
