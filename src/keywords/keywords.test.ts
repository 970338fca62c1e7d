import { describe, expect, test } from "vitest";
import { type Document, keywords, load } from "../index.js";
import { Counts, PAIR_REACH } from "./counts.js";
import { idf, logLikelihood } from "./measures.js";

/** A document of nouns in no known language. A full stop ends a sentence. */
function nouns(text: string): Document {
  const sentences = Array.from(text.matchAll(/[^.]+/g), ({ 0: sentence, index: start }) => ({
    start,
    end: start + sentence.length,
    words: Array.from(sentence.matchAll(/\S+/g), ({ 0: form, index }, at) => {
      return { id: at + 1, form, start: start + index, end: start + index + form.length, upos: "NOUN", feats: {} };
    }),
  }));
  return { text, sentences };
}

const near = (score: number) => expect.closeTo(score, 5);
const shown = (found) => found.map(({ word, count }) => `${word} ${count}`);
const ja = await load("ja", { threads: 1 });

// The values are those of scikit-learn's TfidfVectorizer(norm=None), summed over the documents.
test("TF-IDF", async () => {
  const documents = ["tea cake cake", "tea milk", "", "Tea cake. cake jam", "tea"].map(nouns);
  expect(await keywords(documents)).toEqual([
    { word: "cake", norm: "cake", count: 4, documents: 2, score: near(6.043302) },
    { word: "tea", norm: "tea", count: 4, documents: 4, score: 4 },
    { word: "milk", norm: "milk", count: 1, documents: 1, score: near(1.916291) },
    { word: "jam", norm: "jam", count: 1, documents: 1, score: near(1.916291) },
  ]);
  expect(idf(1, 1)).toBe(1);
});

// The values are those of SciPy's chi2_contingency(lambda_="log-likelihood", correction=False).
test.each([
  [110, 2552, 111, 29225, 270.721877],
  [3, 5, 0, 7, 6.765927],
  [4, 4, 0, 3, 9.560713],
  [2, 10, 4, 20, 0],
])("log-likelihood of %i in %i against %i in %i", (count, total, otherCount, otherTotal, expected) => {
  expect(logLikelihood(count, total, otherCount, otherTotal)).toEqual(near(expected));
});

test("a group gets only the words that it uses more than the others do", async () => {
  const documents = ["tea tea jam", "jam jam cake cake cake", "tea milk", "cake milk"].map(nouns);
  const found = await keywords(documents, { by: (_, index) => index % 2, top: 1 });
  expect(found).toMatchObject([
    { group: "0", word: "tea", count: 3, documents: 2, score: near(6.765927) },
    { group: "1", word: "cake", count: 4, documents: 2 },
  ]);
  const all = await keywords(documents, { by: (_, index) => index % 2 });
  expect(all.map(({ group, word }) => group + word)).toEqual(["0tea", "0milk", "1cake", "1jam"]);
});

test("a pair counts once in each sentence that holds it, in either order", async () => {
  const documents = ["tea cake tea. cake tea. jam", "tea milk. cake"].map(nouns);
  expect(await keywords(documents, { pairs: true })).toEqual([
    { word: "tea", partner: "cake", count: 2, documents: 1, score: 2 * (2 / 4) },
    { word: "tea", partner: "milk", count: 1, documents: 1, score: 1 / 3 },
  ]);
  expect(await keywords(documents, { pairs: true, stopWords: ["CAKE"] })).toMatchObject([{ partner: "milk" }]);
});

test("the pairs of one sentence grow with its length, and not with its square", () => {
  const counts = new Counts(true);
  counts.startDocument("");
  counts.addSentence(Array.from({ length: 1000 }, (_, index) => [`n${index}`, `n${index}`]));
  expect(counts.items.length).toBe(1000 * PAIR_REACH - (PAIR_REACH * (PAIR_REACH + 1)) / 2);
});

describe("in Japanese", () => {
  test("variants are merged under their commonest spelling, and stopped together", async () => {
    const rows = [
      "お客様の子どもが来た。",
      "客と子供たちが来た。",
      "ｱﾌﾟﾘと子供が好きだ。",
      "各アプリとアプリを比べた。",
    ];
    expect(shown(await keywords(ja.stream(rows))).sort()).toEqual(["お客様 2", "アプリ 3", "子供 3"]);
    expect(shown(await keywords(ja.stream(rows), { stopWords: ["子ども", "ｱﾌﾟﾘ"] }))).toEqual(["お客様 2"]);
  });

  test("one text is ranked against general frequencies, with or without the layer of compounds", async () => {
    const text = "人が多く、時間をかけてポイント還元率の話を聞いた。";
    const found = await keywords(await ja.parse(text));
    expect([found[0].word, found.at(-1).word]).toEqual(["ポイント還元率", "人"]);
    expect(await keywords(await ja.parse(text, { add: ["compounds"] }))).toEqual(found);
  });

  test.each([
    ["html", "<p>ポイント<b>還元</b>率と<ruby>駐車<rt>ちゅうしゃ</rt></ruby>場</p>"],
    ["paragraphs", "ポイント\n還元率と駐車\n　場"],
    ["aozora", "ポイント還元《かんげん》率と駐車《ちゅうしゃ》場"],
  ])("a compound is whole across the markup of %s", async (input, text) => {
    for (const add of [[], ["compounds"]]) {
      expect(shown(await keywords(await ja.parse(text, { input, add })))).toEqual(["ポイント還元率 1", "駐車場 1"]);
    }
  });

  test("pronouns, formal nouns, amounts and addresses are left out", async () => {
    const text = "私たちは今日、3人で300円のものを改善することを https://example.com/a で知った😀";
    expect(shown(await keywords(await ja.parse(text)))).toEqual(["改善 1"]);
  });
});

test.each([
  ["zh", "停车场不大。停車場的 parking meter 坏了三个。", "停车场 2"],
  ["th", "คนชอบกาแฟ ราคา 60 บาท", "กาแฟ 1"],
  ["vi", "Cà phê ngon. Người ta thích cà phê.", "Cà phê 2"],
  ["lzh", "人皆知孟子。", "孟子 1"],
])("%s is told from its parse", async (model, text, first) => {
  const document = await (await load(model, { threads: 1 })).parse(text);
  const found = await keywords(document);
  expect(shown(found)[0]).toBe(first);
  expect(found).toEqual(await keywords(document, { language: model }));
});

test("no documents give no keywords, and a wrong argument is named", async () => {
  expect(await keywords([])).toEqual([]);
  await expect(keywords(["駐車場"])).rejects.toThrow("documents[0] is wrong");
  await expect(keywords([], { top: 0 })).rejects.toThrow("options.top");
  await expect(keywords([], { stopwords: [] })).rejects.toThrow("stopWords");
});
