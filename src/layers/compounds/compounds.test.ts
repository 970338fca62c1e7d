import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tree } from "../../../test/japanese-trees.js";
import { fromConllu, load, toConllu, toSvg } from "../../index.js";
import { compoundOf } from "./compound.js";
import { universalNounRules } from "./universal.js";

const add = ["compounds"] as const;

/** Each text with its compounds in brackets. */
const MARKED = {
  ja: [
    "[駐車場]が狭く、[ポイント還元率]も低い。",
    "昨日[東京駅]で[田中さん]と[子供たち]が[第3四半期]の[売上高]を見た。",
    "[地形的理由]で[再生可能エネルギー事業]は不透明だ。",
    "[使いやすさ]と[待ち時間]の[長さ]が気になる。",
    "2024年4月1日、約300万円を[参加者]100人に配った。",
    "[バラク・オバマ]が米・麦と[Wi-Fi環境]の話をした。",
    "毎日ランチを食べ、本を読み感想を書く。",
    "明日[会議室]で[佐藤部長]に会う。",
    "[駐車場]　[無料券]がある。",
  ],
  "ja-luw": ["駐車場が狭い。"],
  zh: ["[保罗·狄拉克]是[物理学家]。", "[中国人民银行]昨天宣布了[货币政策]。", "他在三个[停车场]里找到了[新能源汽车]。"],
  th: ["[ความปลอดภัย]ของ[ประเทศไทย]ดีขึ้น"],
  vi: ["[Bãi đỗ xe] quá nhỏ.", "Các [nhà nghiên cứu] mua hai chiếc xe."],
  lzh: ["孟子見[梁惠王]。"],
  ain: ["[aynu mosir] ta ek."],
};

describe.each(Object.entries(MARKED))("%s", async (model, cases) => {
  const parser = await load(model, { add, threads: 1 });
  test.each(cases)("%s", async (marked) => {
    const { text, sentences } = await parser.parse(marked.replace(/[[\]]/g, ""));
    const found = sentences.flatMap(({ compounds }) => compounds.map(({ start, end }) => text.slice(start, end)));
    expect(found).toEqual(marked.match(/(?<=\[).*?(?=\])/g) ?? []);
  });
});

const ja = await load("ja", { threads: 1 });

test("variants share a norm, a verb keeps its ending, and readings are joined", async () => {
  const { sentences } = await ja.parse("ﾎﾟｲﾝﾄ還元率と待ち時間が不満だ。", { add });
  expect(sentences[0].compounds).toEqual([
    { start: 0, end: 8, norm: "ポイント還元率", reading: "ポイントカンゲンリツ" },
    { start: 9, end: 13, norm: "待ち時間", reading: "マチジカン" },
  ]);
});

test("pinyin keeps its spaces, and one unread word leaves no reading", () => {
  const { words } = tree("银行/NOUN/2/nmod 卡/NOUN/0/root");
  words[0].reading = "yín háng";
  expect(compoundOf(words, { first: 0, last: 1 })).toEqual({ start: 0, end: 3, norm: "银行卡" });
  words[1].reading = "kǎ";
  expect(compoundOf(words, { first: 0, last: 1 }).reading).toBe("yín háng kǎ");
});

test("they pass through CoNLL-U, are found in a kept tree, and are drawn", async () => {
  const parsed = await ja.parse("駐車場のポイント還元率", { add });
  const { compounds } = parsed.sentences[0];
  expect(toConllu(parsed).match(/(?<=Compound=)./g)).toEqual(["B", "I", "B", "I", "I"]);
  expect(fromConllu(toConllu(parsed))[0].sentences[0].compounds).toEqual(compounds);
  const [plain] = fromConllu(toConllu(await ja.parse(parsed.text)));
  expect(plain.sentences[0].compounds).toBeUndefined();
  expect((await ja.parse(plain, { keepTree: true, add })).sentences[0].compounds).toEqual(compounds);
  expect(toSvg(parsed)).toContain(">ポイント還元率<");
});

test("an argument's head is its whole compound, but never takes in the predicate", async () => {
  const { text, sentences } = await ja.parse("駅前の駐車場が狭い。子供たちが笑う。巨大企業が来た。", {
    add: ["roles"],
  });
  const heads = sentences.flatMap(({ predicates }) => predicates.flatMap(({ args }) => args.map(({ head }) => head)));
  expect(heads.map(({ start, end }) => text.slice(start, end))).toEqual(["駐車場", "子供たち", "企業", "巨大企業"]);
});

test("with no rules of its own, a language gets bare modifiers on either side of a head", () => {
  const { words } = tree(
    "the/DET/3/det car/NOUN/3/compound park/NOUN/0/root of/ADP/5/case Ada/PROPN/3/nmod King/PROPN/5/flat",
  );
  expect(universalNounRules.compounds(words)).toEqual([
    { first: 1, last: 2 },
    { first: 4, last: 5 },
  ]);
});

test("in any tree, compounds are in order, apart, and each a subtree's connected part", () => {
  const word = fc.tuple(
    fc.nat(),
    fc.nat(),
    fc.constantFrom("NOUN", "VERB"),
    fc.constantFrom("compound", "nmod", "obj"),
  );
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 9 }), (drawn) => {
    const order = [...drawn.keys()].sort((a, b) => drawn[a][0] - drawn[b][0]);
    const headOf = (index) => (order[0] === index ? 0 : order[drawn[index][1] % order.indexOf(index)] + 1);
    const { words } = tree(drawn.map(([, , upos, deprel], index) => `a/${upos}/${headOf(index)}/${deprel}`).join(" "));
    let end = -1;
    for (const { first, last } of universalNounRules.compounds(words)) {
      expect(end < first && first < last).toBe(true);
      const tops = words.slice(first, last + 1).filter(({ head }) => head <= first || head > last + 1);
      expect(tops.map(({ upos }) => upos)).toEqual(["NOUN"]);
      end = last;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
