import { expect, test } from "vitest";
import { betterModel, languageOfCorpus } from "./language-hint.js";

const TEXTS = {
  ja: "世界中がその新しい技術に注目している。",
  th: "วันนี้ฉันจะไปตลาดกับแม่",
  vi: "Hôm nay tôi đi chợ với mẹ để mua một ít rau.",
  ain: "アイヌイタㇰ アニ イタカㇱ ルウェ ネ",
  zh: "我们今天下午要去图书馆看书，然后一起去吃学校附近的饺子。",
  lzh: "學而時習之不亦說乎有朋自遠方來不亦樂乎人不知而不慍不亦君子乎",
};

test.each(Object.entries(TEXTS))("names %s to every other model", (language, text) => {
  for (const model of Object.keys(TEXTS)) {
    for (const form of ["NFC", "NFD"]) {
      expect(betterModel(text.normalize(form), model)).toBe(model === language ? undefined : language);
    }
  }
});

test("a variant of a model counts as its language, and a user's own model gets no hint", () => {
  expect(betterModel(TEXTS.ja, "ja-luw")).toBeUndefined();
  expect(betterModel(TEXTS.th, "ja-luw")).toBe("th");
  expect(betterModel(TEXTS.th, "./my-model")).toBeUndefined();
});

test.each([
  "",
  "東京都千代田区霞が関",
  "国立国会図書館",
  "独立行政法人国立高等専門学校機構東京工業高等専門学校",
  "全国身体障害者施設協議会高齢者障害者支援部会",
  "個人情報保護委員会事務局知的財産戦略推進室長補佐。",
  "東京都千代田区永田町1丁目7番1号衆議院第一議員会館",
  "山田哲也、田中智之、鈴木一郎、佐藤花子、高橋健太郎",
  "コンピューターソフトウェア",
  "Hello there, how are you today?",
])("%j is not plainly another language", (text) => expect(betterModel(text, "ja")).toBeUndefined());

test("Han text that could be of either age is sent away from ja only", () => {
  const poem = "白日依山盡，黃河入海流。欲窮千里目，更上一層樓。";
  expect(["ja", "zh", "lzh"].map((model) => betterModel(poem, model))).toEqual(["zh", undefined, undefined]);
});

test("a corpus is in the language of most of its passages", () => {
  const many = (text: string, count: number): string[] => Array(count).fill(text);
  for (const [language, text] of Object.entries(TEXTS)) {
    expect(languageOfCorpus([...many("A preface in English.", 20), ...many(text, 100)])).toBe(language);
  }
  expect(languageOfCorpus([...many(TEXTS.th, 10), ...many("ພາສາລາວ ເປັນພາສາທາງການ", 100)])).toBeUndefined();
  expect(languageOfCorpus([])).toBeUndefined();
});
