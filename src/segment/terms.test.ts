import { expect, test } from "vitest";
import { openLanguage } from "../languages/open.js";
import { TermFinder } from "./terms.js";

/** Each word is "form/upos/lemma/norm", as far as it has them. */
const words = (line) =>
  line.split(" ").map((word) => {
    const [form, upos, lemma, norm] = word.replaceAll("~", " ").split(/\/(?!\/|example)(?<!:\/\/)/);
    return { id: 1, start: 0, end: 0, feats: {}, form, upos, lemma, norm };
  });

/** A folder that names no language has the rules of them all. */
const language = await openLanguage({});

test.each([
  ["引越し/NOUN/引越し/引っ越し を/ADP し/VERB/する/為る た/AUX 。/PUNCT", ["引っ越し", "為る"]],
  ["ｱﾌﾟﾘ/NOUN ＰＤＦ/NOUN １２/NUM 見/VERB/見る て/SCONJ ね/PART", ["アプリ", "pdf", "12", "見る"]],
  ["C++/SYM https://example.com/SYM (^o^)/SYM 😀/SYM ー/SYM ―/NOUN", ["c++", "https://example.com"]],
  ["科学/NOUN 家/PART 的/PART 书/NOUN 了/AUX", ["科学", "家", "书"]],
  ["Hà~Nội/PROPN của/ADP tôi/PRON", ["hà nội", "tôi"]],
  ["untagged ,", ["untagged"]],
])("%s", (line, terms) => {
  expect(new TermFinder({ language }).terms(line, {}, () => [{ words: words(line) }])).toEqual(terms);
});

test("a model with no tokenizer folds, keeps negations and takes lists too", async () => {
  const finder = new TermFinder({ language: await openLanguage({ language: "zh" }) });
  const [can, use, computer] = words("不能/AUX/能 用/VERB 電腦/NOUN");
  const tagged = { 不能用電腦: [{ ...can, feats: { Polarity: "Neg" } }, use, computer], 用: [use] };
  const analyseAll = async (texts) => texts.map((text) => ({ sentences: [{ words: tagged[text] }] }));
  expect(await finder.termsLater("不能用電腦", { stopWords: ["用"] }, analyseAll)).toEqual(["不能", "电脑"]);
});
