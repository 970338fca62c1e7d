import { expect, test } from "vitest";
import { collect, conllu } from "../../../../test/documents.js";
import { seededRandom } from "../../../encoders/hash.js";
import { fromConllu } from "../../../library.js";
import { inLongUnits } from "../treebank/long-units.js";
import { accompanied, coordinated } from "./coordinated.js";
import { withDictionaryTags } from "./dictionary-tags.js";
import { drills } from "./drills.js";
import { slang } from "./slang.js";
import { variedText } from "./varied-text.js";

/** Each row is a form, UPOS, XPOS, head, relation and MISC. */
function sentence(...rows: string[]) {
  const lines = rows.map((row, index) => {
    const [form, upos, xpos, head, deprel, misc = "A=1"] = row.split(" ");
    return `${index + 1} ${form} _ ${upos} ${xpos} _ ${head} ${deprel} _ ${misc}|SpaceAfter=No`;
  });
  return fromConllu(conllu(...lines))[0];
}

const rise = sentence(
  "API NOUN 名詞-普通名詞-一般 7 nsubj",
  "が ADP 助詞-格助詞 1 case",
  "3 NUM 名詞-数詞 5 compound",
  ". SYM 補助記号-句点 5 compound",
  "5 NUM 名詞-数詞 6 nummod",
  "倍 NOUN 名詞-普通名詞-助数詞可能 7 obl Kana=バイ",
  "増える VERB 動詞-一般-下一段-ア行 0 root Kana=フエル",
  "。 PUNCT 補助記号-句点 7 punct",
);

async function* times(count: number, document = rise) {
  for (let each = 0; each < count; each++) yield document;
}

test("varied sentences keep their tree, and a figure is one word", async () => {
  const documents = await collect(variedText(times(400), seededRandom(1)));
  for (const { text, sentences } of documents) {
    const [{ words }] = sentences;
    expect(words.map(({ start, end }) => text.slice(start, end))).toEqual(words.map(({ form }) => form));
    expect(words.slice(0, 5).map(({ head, deprel }) => deprel + head)).toEqual([
      "nsubj5",
      "case1",
      "nummod4",
      "obl5",
      "root0",
    ]);
  }
  const texts = documents.map(({ text }) => text);
  expect(texts).toEqual(
    expect.arrayContaining(["APIが5倍増える。", "API が 5 倍増える。", "APIが5ばいふえる。", "APIが5倍増える"]),
  );
});

test("the dictionary's tag replaces the teacher's, and a doubtful head is not taught", () => {
  const parsed = sentence(
    "おはよう NOUN 名詞-普通名詞-一般 4 obl Xpos=感動詞-一般",
    "寒けれ NOUN 名詞-普通名詞-一般 4 obl Xpos=形容詞-一般-形容詞",
    "で ADP 助詞-格助詞 2 case Xpos=助動詞-助動詞-ダ",
    "寝る VERB 動詞-一般-下一段-ナ行 0 root",
  );
  const { words } = withDictionaryTags(parsed.sentences[0]);
  expect(words.map(({ upos, head, deprel }) => [upos, head, deprel])).toEqual([
    ["INTJ", 4, "discourse"],
    ["ADJ", undefined, undefined],
    ["ADP", 2, "case"],
    ["VERB", 0, "root"],
  ]);
});

test("with no teacher, a word takes MeCab's tags only where they settle its UPOS", () => {
  const cut = sentence("猫 _ _ _ _ Xpos=名詞-普通名詞-一般", "散歩 _ _ _ _ Xpos=名詞-普通名詞-サ変可能");
  expect(withDictionaryTags(cut.sentences[0]).words.map(({ upos }) => upos)).toEqual(["NOUN", undefined]);
});

async function* each(...documents) {
  yield* documents;
}

const cutOf = ({ sentences }) =>
  sentences[0].words
    .filter(({ upos }) => upos !== "PUNCT")
    .map(({ form }) => form)
    .join(" ");
const treeOf = ({ words }) => words.map(({ form, head, deprel }) => `${form} ${head} ${deprel}`);

test("drills conjugate a sentence's last verb anew", async () => {
  const polite = sentence(
    "本 NOUN 名詞-普通名詞-一般 2 obj",
    "読み VERB 動詞-一般-五段-マ行 0 root",
    "ます AUX 助動詞-助動詞-マス 2 aux",
  );
  const made = await collect(drills(times(300, polite), seededRandom(1)));
  const cuts = made.map(cutOf);
  const ahead = made.find(({ text }) => text === "本読んどいて");
  expect(treeOf(ahead.sentences[0])).toEqual(["本 2 obj", "読ん 0 root", "どい 2 aux", "て 2 mark"]);
  expect(new Set(cuts.map((cut) => cut.replace(/^本 | (で|わ|ねん|な)$/g, "")))).toEqual(
    new Set(["読め", "読め よ", "読め ば いい", "読もう", "読ん どい て", "読ま へん", "読ま ん", "読ま な あか ん"]),
  );
});

test("a noun is coordinated only with one that has filled the same place", async () => {
  const clause = (noun, verb) =>
    sentence(
      "毎朝 NOUN 名詞-普通名詞-副詞可能 4 obl",
      `${noun} NOUN 名詞-普通名詞-一般 4 obj`,
      "を ADP 助詞-格助詞 2 case",
      `${verb} VERB 動詞-一般 0 root`,
    );
  const given = each(clause("茶", "飲む"), clause("本", "読む"), clause("水", "飲む"));
  const made = await collect(coordinated(given, seededRandom(1)));
  expect(made.map(({ text }) => text)).toEqual(["毎朝茶と水を飲む"]);
  expect(treeOf(made[0].sentences[0])).toEqual([
    "毎朝 6 obl",
    "茶 6 obj",
    "と 2 case",
    "水 2 conj",
    "を 4 case",
    "飲む 0 root",
  ]);
});

test("a companion is a noun that has also acted, and it depends on the verb", async () => {
  const clause = (first, particle, noun) =>
    sentence(
      `${first} NOUN 名詞-普通名詞-一般 5 ${particle === "が" ? "nsubj" : "obl"}`,
      `${particle} ADP 助詞-格助詞 1 case`,
      `${noun} NOUN 名詞-普通名詞-一般 5 obj`,
      "を ADP 助詞-格助詞 3 case",
      "買う VERB 動詞-一般 0 root",
    );
  const given = each(clause("姉", "と", "靴"), clause("箱", "と", "紙"), clause("姉", "が", "本"));
  const made = await collect(accompanied(given, () => 0));
  expect(made.map(({ sentences }) => treeOf(sentences[0]).join(", "))).toEqual([
    "姉 7 nsubj, が 1 case, 姉 7 obl, と 3 case, 本 7 obj, を 5 case, 買う 0 root",
  ]);
});

test("slang is made from the starts of loanwords, and keeps its ending", async () => {
  const plain = sentence(
    "デザイン NOUN 名詞-普通名詞-一般 3 nsubj Kana=デザイン",
    "が ADP 助詞-格助詞 1 case",
    "古かっ ADJ 形容詞-一般-形容詞 0 root",
    "た AUX 助動詞-助動詞-タ 3 aux",
  );
  const cuts = (await collect(slang(times(30, plain), seededRandom(1)))).map(cutOf);
  expect(new Set(cuts)).toEqual(new Set(["デザデザ が 古かっ た", "デザイン が デザかっ た"]));
});

test("a long unit whose tags are unknown has no features either", () => {
  const { text, sentences } = sentence(
    "行か VERB 動詞-一般-五段-カ行 0 root BunsetuBILabel=B",
    "ず AUX 助動詞-助動詞-ヌ 1 aux BunsetuBILabel=I",
    "に ADP 助詞-格助詞 2 fixed BunsetuBILabel=I",
  );
  sentences[0].words[1].feats = { Polarity: "Neg" };
  const { upos, feats } = inLongUnits(sentences[0], text).words[1];
  expect([upos, feats]).toEqual([undefined, {}]);
});

test("long units join compounds, a noun with する, and fixed expressions", () => {
  const { text, sentences } = sentence(
    "事務 NOUN 名詞-普通名詞-一般 2 compound BunsetuBILabel=B",
    "所 NOUN 接尾辞-名詞的-一般 4 obl BunsetuBILabel=I",
    "から ADP 助詞-格助詞 2 case BunsetuBILabel=I",
    "出火 VERB 名詞-普通名詞-サ変可能 0 root BunsetuBILabel=B",
    "し AUX 動詞-非自立可能-サ行変格 4 aux BunsetuBILabel=I",
    "て SCONJ 助詞-接続助詞 4 mark BunsetuBILabel=I",
    "いる VERB 動詞-非自立可能-上一段-ア行 6 fixed BunsetuBILabel=I",
  );
  const long = inLongUnits(sentences[0], text);
  expect(treeOf(long)).toEqual(["事務所 3 obl", "から 1 case", "出火し 0 root", "ている 3 aux"]);
  expect(long.words.map(({ xpos }) => xpos)).toEqual([
    "名詞-普通名詞-一般",
    "助詞-格助詞",
    "動詞-一般-サ行変格",
    undefined,
  ]);
});
