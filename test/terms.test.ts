import fc from "fast-check";
import { expect, test } from "vitest";
import { load } from "../src/index.js";
import { loadTokenizer, type TermOptions } from "../src/tokenizer.js";

const MODELS = ["ja", "ja-luw", "zh", "th", "vi", "lzh", "ain"];
const tokenizers = Object.fromEntries(await Promise.all(MODELS.map(async (name) => [name, await loadTokenizer(name)])));

/** Those of the queries that find the text. */
function finding(model: string, text: string, queries: string[], options?: TermOptions): string[] {
  const { terms } = tokenizers[model];
  const indexed = terms(text, options);
  return queries.filter((query) => terms(query, options).every((term) => indexed.includes(term)));
}

test.each<[model: string, text: string, finds: string[], misses: string[], options?: TermOptions]>([
  ["ja", "東京都に住む。", ["東京", "東京都", "住んだ"], ["京都"]],
  ["ja-luw", "東京都に住む。", ["東京都", "住んだ"], ["京都"]],
  ["ja", "勉強をして、寿司を食べた。", ["たべる", "すし", "食べます", "寿司 食べる", "する"], ["飲む"]],
  ["ja", "さばの味噌煮とあじの開きを作る。", ["さば", "あじ", "開き"], []],
  ["ja", "申し込み方法と持ち帰り容器", ["申し込み", "申込", "持ち帰り"], []],
  ["ja", "山﨑さんと渡邉さんと𠮷田さんと廣瀬さん", ["山崎", "渡辺", "吉田", "広瀬"], []],
  ["ja", "ハ゛スでハ゜ンを食べた。", ["バス", "パン", "ﾊﾟﾝ"], ["ハス"]],
  ["ja", "かにを食べに行く。", ["かに"], []],
  ["ja", "警備についての話をきいた。", ["つく", "きく"], []],
  ["ja", "ゴールキーパーがアイスランドでプログラムを書く。", ["キーパー", "ゴールキーパー"], ["アイス", "グラム"]],
  ["ja", "日本人の大学生が中国語を学ぶ。", ["学生", "大学"], ["本人", "国語"]],
  ["ja", "彼は20歳だ。", ["20歳"], ["20年"]],
  ["zh", "商品和服务都很好。", ["服务"], ["和服"]],
  ["zh", "我去了东京都。", ["东京", "東京"], ["京都"]],
  ["zh", "他在裡面吃麵，看著我。", ["里面", "面", "看着"], []],
  ["zh", "北京大学的图书馆", ["北京大学图书馆", "大学", "圖書館"], []],
  ["zh", "他欠钱。", ["欠錢"], ["缺钱"]],
  ["zh", "我是学生，会说中文，可以退货。", ["会说"], ["不是学生", "不会说", "不可以退货", "没退货"]],
  ["lzh", "學而時習之", ["学", "時習"], ["不學"]],
  ["th", "น้ำนี้หอมมาก", ["น้ำ", "นํ้า", "นำ้"], ["น้ำหอม"]],
  ["th", "เขาทํางานที่โรงพยาบาล", ["ทำงาน", "พยาบาล"], ["โรงงาน"]],
  ["vi", "Sức khoẻ của Thuỷ rất tốt.", ["sức khỏe", "THỦY", "sức khỏe".normalize("NFD")], ["suc khoe"]],
  ["vi", "Sinh viên đi học ở TP. HCM.", ["sinh viên", "TP."], ["học sinh"]],
  ["vi", "Đường phố của Hà Nội", ["duong pho cua ha noi", "Hà Nội"], ["ha long"], { ignoreDiacritics: true }],
  ["ja", "ガラス", ["ガラス"], ["カラス"], { ignoreDiacritics: true }],
  ["ja", "猫を見た。", ["猫の写真"], ["犬の写真"], { stopWords: ["写真"] }],
  ["zh", "猫很可爱。", ["图书馆的猫"], ["狗"], { stopWords: ["圖書館"] }],
  ["vi", "Mèo ngủ.", ["mèo chúng tôi"], ["mèo tôi"], { stopWords: ["chúng tôi"] }],
  ["ja", "携帯電話を買った。", ["スマホ", "電話"], ["パソコン"], { synonyms: [["スマホ", "携帯電話"]] }],
  ["ja", "スマホを買った。", ["携帯電話を買う"], [], { synonyms: [["スマホ", "携帯電話"]] }],
  ["zh", "他買了電腦。", ["计算机"], ["手机"], { synonyms: [["电脑", "计算机"]] }],
  ["th", "ฉันซื้อมือถือใหม่", ["โทรศัพท์"], [], { synonyms: [["มือถือ", "โทรศัพท์"]] }],
])("%s: %s is found by %j and not by %j", (model, text, finds, misses, options) => {
  expect(finding(model, text, [...finds, ...misses], options)).toEqual(finds);
});

test.each([
  ["ja", "最近の*は高い"],
  ["ja-luw", "*を使う"],
  ["zh", "我喜欢*的设计"],
  ["th", "ฉันชอบ * มาก"],
  ["vi", "Tôi thích * lắm"],
])("in %s, a name in Latin letters is found in either case, and by its parts", (model, frame) => {
  const names =
    "C++,C#,COVID-19 covid,Wi-Fi,Node.js node,T-shirt shirt,U.S.,B2B,v1.2.3,5G,iPhone15 iphone,ＧＰＴ－４ gpt-4";
  for (const [name, other = name] of names.split(",").map((each) => each.split(" "))) {
    const queries = [name, name.toLowerCase(), name.toUpperCase(), other];
    expect(finding(model, frame.replace("*", name), [...queries, "java"])).toEqual(queries);
  }
  expect(finding(model, frame.replace("*", "C++"), ["C", "C#"])).toEqual([]);
});

test("a dictionary's word in Latin letters is one term", async () => {
  const { terms } = await loadTokenizer("zh", { dictionary: ["Node.js"] });
  expect(terms("Node.js和Vue.js")).toEqual(expect.arrayContaining(["node.js", "vue", "js"]));
  expect(terms("Node.js")).toEqual(["node.js"]);
});

test.each(MODELS)("in %s, a query that has a letter has a term, and no term is empty", (model) => {
  const { terms } = tokenizers[model];
  const pieces = [..."のはをたー゛的了也ๆำะ\u200b .(^o)a1😀\n", "นะ", "của", "ku="];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }), (query) => {
      for (const found of [terms(query), terms(query, { stopWords: [query], ignoreDiacritics: true })]) {
        expect(found).not.toContain("");
        if (/\p{L}/u.test(query)) expect(found).not.toEqual([]);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a list that changes is read again", () => {
  const options = { stopWords: ["猫"] };
  expect(tokenizers.ja.terms("猫と犬と鳥", options)).toEqual(["犬", "鳥"]);
  options.stopWords[0] = "犬";
  expect(tokenizers.ja.terms("猫と犬と鳥", options)).toEqual(["猫", "鳥"]);
});

test("a word of the user's dictionary is one term", async () => {
  const { terms } = await loadTokenizer("zh", { dictionary: ["云原生"] });
  expect(terms("云原生的技术")).toEqual(["云原生", "技术"]);
});

test("terms can be handed to a caller that passes a field's name or an index", () => {
  const { terms } = tokenizers.ja;
  expect([terms("猫", "title"), ...["犬", "鳥"].map(terms)]).toEqual([["猫"], ["犬"], ["鳥"]]);
});

test("a parser gives the same terms, and refuses the same options", async () => {
  const parser = await load("vi");
  const text = "Chúng tôi yêu hoà bình.";
  const options = { stopWords: ["chúng tôi"], synonyms: [["yêu", "thương"]], ignoreDiacritics: true };
  for (const terms of [tokenizers.vi.terms, parser.terms.bind(parser), parser.termsSync.bind(parser)]) {
    expect(await terms(text, options)).toEqual(["yeu", "hoa", "binh", "thuong"]);
    const refused = (wrong: object, message: string) => expect(async () => terms(text, wrong)).rejects.toThrow(message);
    await refused({ stopWords: "tôi" }, "options.stopWords is wrong. Give a list of strings");
    await refused({ synonyms: ["yêu", "thương"] }, "options.synonyms is wrong. Give a list of groups");
    await refused({ ignoreDiacritics: 1 }, "options.ignoreDiacritics is wrong");
    await refused({ stopwords: [] }, 'There is no option "stopwords"');
  }
  await parser.close();
});
