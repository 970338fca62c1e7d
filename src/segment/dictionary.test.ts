import fc from "fast-check";
import { expect, test } from "vitest";
import { assertDocumentRules } from "../../test/document-rules.js";
import { load } from "../index.js";
import { characters } from "../tokenizer/units/characters.js";
import { Dictionary, packDictionary } from "./dictionary.js";

async function parse(text, dictionary, { model = "ja", input = "text" } = {}) {
  const document = await (await load(model, { dictionary })).parse(text, { input });
  if (input === "text") assertDocumentRules(document, text);
  const words = document.sentences.flatMap((sentence) => sentence.words);
  return { words, cut: document.sentences.map((each) => each.words.map(({ form }) => form).join("|")).join(" / ") };
}

test("finds what a search of every span finds, with the last entry for each form", () => {
  const string = (maxLength) => fc.stringOf(fc.constantFrom("a", "b", "猫"), { minLength: 1, maxLength });
  const entries = fc.array(fc.record({ form: string(4), force: fc.boolean() }), { maxLength: 30 });
  const property = fc.property(entries, string(12), (entries, text) => {
    const spans = [...text].flatMap((_, first) => [...text].map((_, last) => ({ first, last })));
    const expected = spans.flatMap(({ first, last }) => {
      const entry = entries.findLast(({ form }) => form === text.slice(first, last + 1));
      return entry ? [{ first, last, forced: entry.force ? "+" : "-" }] : [];
    });
    expect(new Dictionary(packDictionary(entries)).occurrences(text, characters(text))).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a listed word stays whole across a full stop, and the tree is built around it", async () => {
  const entry = { form: "モーニング娘。", upos: "PROPN", lemma: "モー娘" };
  const { words, cut } = await parse("モーニング娘。が歌った。雨だ。", [entry]);
  expect(cut).toBe("モーニング娘。|が|歌っ|た|。 / 雨|だ|。");
  expect(words[0]).toMatchObject({ ...entry, head: 3, deprel: "nsubj" });
});

test("so it does in a model that hides punctuation", async () => {
  expect((await parse("子曰學。習也。", ["學。習"], { model: "lzh" })).cut).toContain("學。習");
});

test("the longest match wins, wherever it starts", async () => {
  expect((await parse("国立科学博物館へ行く", ["国立科学", "科学博物館"])).cut).toBe("国立|科学博物館|へ|行く");
});

test("an entry with an implausible edge applies only when forced", async () => {
  expect((await parse("東京都に住む", ["京都"])).cut).toBe("東京|都|に|住む");
  expect((await parse("東京都に住む", [{ form: "京都", force: true }])).cut).toBe("東|京都|に|住む");
});

test("width and the kind of space do not matter", async () => {
  expect((await parse("ｶﾞｽ会社とNew\u3000York", ["ガス会社", "New York"])).cut).toBe("ｶﾞｽ会社|と|New\u3000York");
});

test("given words win", async () => {
  expect((await parse("東京 都 に", [{ form: "東京都", force: true }], { input: "words" })).cut).toBe("東京|都|に");
});

test("a bad entry is refused", async () => {
  await expect(load("ja", { dictionary: [{ form: "猫", upos: "CAT" }] })).rejects.toThrow(/"CAT" is not a UPOS tag/);
});

test("the user's reading and normal form win", async () => {
  const { words } = await parse("日本橋へ行く", [{ form: "日本橋", reading: "にっぽんばし", norm: "大阪日本橋" }]);
  expect(words[0]).toMatchObject({ form: "日本橋", reading: "ニッポンバシ", norm: "大阪日本橋" });
});

test.each([
  ["ググっても出ない", "ググっ", "ググッ", "連用形-促音便"],
  ["自分でググれば分かる", "ググれ", "ググレ", expect.stringMatching(/仮定形|命令形/)],
  ["まだググらない", "ググら", "ググラ", "未然形-一般"],
])("an entry with a conjugation type is found in %s", async (text, form, reading, inflection) => {
  for (const type of [{ conjugation: "五段-ラ行" }, { xpos: "動詞-一般-五段-ラ行" }]) {
    const { words } = await parse(text, [{ form: "ググる", reading: "ぐぐる", norm: "検索する", ...type }]);
    const word = words.find((each) => each.form === form);
    expect(word).toMatchObject({ upos: "VERB", lemma: "ググる", norm: "検索する", reading, inflection });
  }
});

test("a bare stem leaves a noun alone, and an entry of its own replaces a conjugated form", async () => {
  const entries = [
    { form: "バズり", upos: "NOUN" },
    { form: "バズる", conjugation: "五段-ラ行" },
    { form: "着る", conjugation: "上一段-カ行" },
  ];
  const { words } = await parse("バズりの服を3着買う", entries);
  expect(words.filter(({ form }) => /バズ|着/.test(form)).map(({ upos }) => upos)).toEqual(["NOUN", "NOUN"]);
});

test("an entry may hold an emoji or a figure, and overrides the tag of a whole span", async () => {
  const entries = ["ハピ♪ハピ", "3.5インチ", { form: "Node.js", upos: "NOUN" }];
  const { words, cut } = await parse("ハピ♪ハピと3.5インチとNode.js", entries);
  expect(cut).toBe("ハピ♪ハピ|と|3.5インチ|と|Node.js");
  expect(words[4].upos).toBe("NOUN");
});

/** The words that the network finds, and those that the tokenizer finds. */
async function bothWays(model, dictionary, text) {
  const parser = await load(model, { dictionary });
  return [(await parser.parse(text)).sentences.flatMap(({ words }) => words), await parser.tokenize(text)];
}

test.each([
  ["zh", "头发护理专家", "她是頭髮護理專家。", "頭髮護理專家"],
  ["zh", "雲端運算平臺", "我们用云端运算平台。", "云端运算平台"],
  ["lzh", "学而时习", "學而時習之", "學而時習"],
])("in %s the entry %s holds in the other script", async (model, form, text, written) => {
  for (const words of await bothWays(model, [{ form, upos: "X", force: true }], text)) {
    expect(words.find(({ upos }) => upos === "X")).toMatchObject({ form: written, lemma: written });
  }
});

test("an entry that is spelled as the text is wins over one in the other script", async () => {
  const entries = ["华为", "華為"].map((form, index) => ({ form, xpos: `tag${index}`, force: true }));
  for (const words of await bothWays("zh", entries, "华为就是華為。")) {
    expect(words.map(({ xpos }) => xpos).filter((xpos) => xpos?.startsWith("tag"))).toEqual(["tag0", "tag1"]);
  }
});

test("Japanese keeps apart the characters that Chinese folds", async () => {
  for (const words of await bothWays("ja", [{ form: "机", upos: "X", force: true }], "機を見て机を買う。")) {
    expect(words.filter(({ upos }) => upos === "X").map(({ form }) => form)).toEqual(["机"]);
  }
});
