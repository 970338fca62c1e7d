/** How `zh` reads everyday text and simplifies it, as a parser and as a tokenizer. The answers are model-labelled. */
import { afterAll, describe, expect, test } from "vitest";
import { fromDictionary, load, toRuby, type Word } from "../src/index.js";

const READINGS = `
  我去银行取钱。 wǒ qù yín háng qǔ qián; 快递还没到，我得打电话。 hái méi dào wǒ děi; 她汉语说得很流利。 shuō de
  他得了第一名。 dé le; 他慢慢地走过来。 màn màn de; 书掉在地上了。 dì shang le|dì shàng le; 我明天还你钱。 huán nǐ
  他每天都会跑步。 dōu huì; 北京是中国的首都。 de shǒu dū; 我们为客户提供服务。 wèi kè hù; 票价为五十元。 wéi wǔ
  这条路很长。 hěn cháng; 他长得很帅。 zhǎng de; 请看第三行。 sān háng; 这样做不行。 bù xíng; 他坐着看书。 zuò zhe
  我昨晚没睡着。 shuì zháo; 这么多菜我吃不了。 liǎo; 我有两只猫。 liǎng zhī; 她教我们数学。 jiāo wǒ men shù xué
  一个人也不在。 yī gè rén yě bù zài; 不是我的。 bù shì; 我们去哪儿？ nǎ r; 他儿子五岁了。 ér zi; 曾先生在吗？ zēng
  我曾去过那里。 céng qù guo; 单老师教语文。 shàn lǎo shī; 她的頭髮很長。 tóu fa hěn cháng; 衣服乾了。 gān le
  你在幹嘛？ gàn; 兩隻貓。 liǎng zhī māo; 這是他的著作。 zhù zuò; 大家都看著我。 kàn zhe; 二〇二四年 èr líng èr sì nián`;

const NORMS = [
  ["臺灣的麵包店在裡面。", "台湾的面包店在里面。"],
  ["乾隆的衣服乾了。", "乾隆的衣服干了。"],
  ["著名的作家笑著說。", "著名的作家笑着说。"],
  ["皇后後來瞭解了這個計畫。", "皇后后来了解了这个计划。"],
  ["家具和光盘给了她很大的慰藉，覆盖了幺妹的著作。", "家具和光盘给了她很大的慰藉，覆盖了幺妹的著作。"],
  ["⼤家用ＰＤＦ，好嗎？", "大家用PDF，好吗？"],
];

const zh = await load("zh");
afterAll(() => zh.close());
const readingOf = (words: Word[]) => words.flatMap(({ reading }) => reading ?? []).join(" ");

describe.each([
  ["the parser", async (text: string) => (await zh.parse(text)).sentences.flatMap(({ words }) => words)],
  ["the tokenizer", (text: string) => zh.tokenize(text)],
])("%s", (_, wordsOf) => {
  const cases = READINGS.trim().split(/\s*[;\n]\s*/);
  test.each(cases.map((item) => item.split(/ (.*)/, 2)))("reads %s with %s", async (text, reading) => {
    expect(readingOf(await wordsOf(text))).toMatch(new RegExp(`(^| )(${reading})( |$)`));
  });

  test.each(NORMS)("simplifies %s as %s", async (text, norm) => {
    expect((await wordsOf(text)).map((word) => word.norm).join("")).toBe(norm);
  });

  test("gives no reading to a word with no Han character", async () => {
    expect(readingOf(await wordsOf("iPhone 15，好😊"))).toBe("hǎo");
  });
});

test("ruby has a syllable over each character", async () => {
  const ruby = "<ruby>銀<rt>yín</rt></ruby><ruby>行<rt>háng</rt></ruby>ATM。";
  expect(toRuby(await zh.parse("銀行ATM。"))).toBe(ruby);
});

test("an entry's reading holds in both scripts, and its tag leaves the normal form simplified", async () => {
  const dictionary = fromDictionary("form,upos,reading\n乐行,PROPN,yue4hang2\n单于,,Chányú");
  const parser = await load("zh", { dictionary });
  const text = "樂行和单于";
  for (const words of [await parser.tokenize(text), (await parser.parse(text)).sentences[0].words]) {
    expect(words.map(({ norm, reading }) => `${norm} ${reading}`)).toEqual(["乐行 yuè háng", "和 hé", "单于 chán yú"]);
  }
  await parser.close();
  expect(() => fromDictionary("form,reading\n乐行,yue hang")).toThrow(/not kana or pinyin.*yin2 hang2/);
});
