import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { type Document, load, type Parser, type Span } from "../src/index.js";
import { assertDocumentRules, assertWordRules } from "./document-rules.js";

const MODELS = ["ja", "ja-luw", "zh", "th", "vi", "lzh"];
const parsers = new Map(await Promise.all(MODELS.map(async (name) => [name, await load(name)] as const)));
afterAll(() => Promise.all([...parsers.values()].map((parser) => parser.close())));

const parserOf = (model: string) => parsers.get(model) as Parser;
const wordsOf = ({ sentences }: Document) => sentences.flatMap(({ words }) => words);

function readCases(name: string) {
  const lines = readFileSync(new URL(`fixtures/cases/${name}.jsonl`, import.meta.url), "utf8").trimEnd();
  return lines.split("\n").map((line) => JSON.parse(line));
}

const entitiesOf = ({ sentences }: Document) => sentences.flatMap(({ entities }) => entities);
const textOf = ({ text }: Document, { start, end }: Span) => text.slice(start, end);
const covering = (spans, offset: number) => spans.find(({ start, end }) => start <= offset && offset < end);

function offsetOf({ text }: Document, key: string): number {
  expect(text).toContain(key);
  return text.indexOf(key);
}

const valuesAt = (field) => (document, wanted) => {
  for (const [key, value] of Object.entries(wanted))
    expect(covering(wordsOf(document), offsetOf(document, key))?.[field], key).toBe(value);
};

const entitiesAre = (field) => (document, wanted) => {
  for (const [key, value] of Object.entries(wanted)) {
    const at = offsetOf(document, key);
    const touching = entitiesOf(document).filter(({ start, end }) => start < at + key.length && end > at);
    if (value === null) expect(touching, key).toEqual([]);
    else expect(entitiesOf(document).find((entity) => textOf(document, entity) === key)?.[field], key).toBe(value);
  }
};

const searchGives = (found: boolean) => async (document: Document, queries: string[], parser: Parser) => {
  const indexed = await parser.terms(document.text);
  for (const query of queries) {
    const terms = await parser.terms(query);
    expect(terms.length > 0 && terms.every((term) => indexed.includes(term)), `${terms} in ${indexed}`).toBe(found);
  }
};

/** A check for each key that a case can have. */
const CHECKS = {
  sentences: ({ sentences }, count) => expect(sentences).toHaveLength(count),
  whole: (document, forms) => expect(wordsOf(document).map(({ form }) => form)).toEqual(expect.arrayContaining(forms)),
  apart(document, pairs) {
    for (const [left, right] of pairs) {
      const start = Math.max(document.text.indexOf(left + right), document.text.indexOf(`${left} ${right}`));
      expect(start).toBeGreaterThanOrEqual(0);
      expect(wordsOf(document).map(({ end }) => end)).toContain(start + left.length);
    }
  },
  lemma: valuesAt("lemma"),
  upos: valuesAt("upos"),
  reading: valuesAt("reading"),
  head(document, wanted) {
    const wordAt = (key) => covering(wordsOf(document), offsetOf(document, key));
    for (const [key, head] of Object.entries(wanted)) expect(wordAt(key).head, key).toBe(wordAt(head).id);
  },
  negative: (document, is) => expect(wordsOf(document).some(({ feats }) => feats.Polarity === "Neg")).toBe(is),
  read(document, parts) {
    const readings = wordsOf(document).map(({ reading }) => reading ?? "");
    for (const part of parts) expect(readings.join("").replaceAll(" ", "")).toContain(part);
  },
  entities: entitiesAre("label"),
  values: entitiesAre("value"),
  value(document, wanted) {
    for (const [key, values] of Object.entries(wanted)) {
      const last = offsetOf(document, key) + key.length - 1;
      expect(values, key).toContain(covering(entitiesOf(document), last)?.value ?? null);
    }
  },
  finds: searchGives(true),
  misses: searchGives(false),
  subject(document, wanted) {
    const predicates = document.sentences.flatMap((sentence) => sentence.predicates);
    for (const [key, subject] of Object.entries(wanted)) {
      const subjects = covering(predicates, offsetOf(document, key))?.args.filter((arg) => arg.case === "が");
      expect(
        subjects?.map(({ head }) => textOf(document, head)),
        key,
      ).toContain(subject);
    }
  },
};

/** The layer that a key needs, beyond a plain parse. */
const LAYERS = { entities: "entities", values: "entities", value: "entities", subject: "roles" };

const MISSED = [
  // UniDic has もも肉 as one word, and so has `ja`.
  "鶏もも肉を焼く。",
  // The corpus of `ja` has 優勝 as an ordinal.
  "今大会で初優勝した。",
  "大久保部長より連絡があった。",
  "マッターホルンを眺めた。",
  "警方会保证金小明的安全。",
  "孙海军代表全班同学讲话。",
  "会议中将讨论这个问题。",
  "请把手拿开。",
  "Tối nay đi nhậu không mày, tao bao.",
  "藺相如者，趙之賢臣也。",
];

for (const each of ["everyday", "real-text"].flatMap(readCases)) {
  const { kind, model, text, ...wanted } = each;
  (MISSED.includes(text) ? test.fails : test)(`${kind}, ${model}: ${text}`, async () => {
    const add = [...new Set(Object.keys(wanted).flatMap((key) => LAYERS[key] ?? []))];
    const document = await parserOf(model).parse(text, { add });
    assertDocumentRules(document, text);
    for (const [key, value] of Object.entries(wanted)) await CHECKS[key](document, value, parserOf(model));
  });
}

test.each(MODELS)("%s keeps the document rules on awkward text, as parser and as tokenizer", async (model) => {
  const tokenizer = await parserOf(model).tokenizer();
  for (const { text } of readCases("awkward-text")) {
    const document = await parserOf(model).parse(text);
    assertDocumentRules(document, text);
    assertWordRules({ text, sentences: tokenizer.sentences(text) }, text);
  }
});

/** ‖ marks the end of each sentence but the last. */
const SENTENCES = {
  ja: [
    "おはよう。‖今日ひま。‖うん。‖じゃあ行こ。‖まじか。‖りょ。",
    "「もう遅いよ。」と母は言った。‖「はい。」「いいえ。」などと答える。",
    "「はい」「いいえ」の二択です。",
    "「行くよ。」‖でも彼は動かない。",
    "「行くよ。」‖とても眠い。",
    "映画「君の名は。」を見た。",
    "本当？と聞いた。‖何それ！？‖はやい！！‖すごい",
    "彼は「頑張れ！」「負けるな！」と叫んだ。",
    "（詳細は後述。）‖次に進む。",
    "楽しかった😊😊‖また行こう！✨‖ありがとう(^^)‖また明日",
    "今日は☀️晴れです。‖🍣を食べた。‖猫🐱が好き",
    "1. 材料を切る。‖2. 鍋に入れる。 ‖3. 煮る。",
    "手法を提案する．‖精度は 3.5 ポイント向上した．‖Fig. 3 に示す．",
    "Apple Inc. は U.S. の企業で、No. 1 だ。‖J. K. Rowlingの本。",
    "えっと…それは違う……と思う。",
    "Asst. Managerに聞いた。",
    "きれいな🌸が咲いた😊‖がんばろう",
    "a != b のとき x ? y : z を返す。",
    "詳細はhttps://example.com/?q=1。‖次へ進む。",
    "了解です（笑）‖明日また連絡します(汗)‖財布を忘れた（泣）。‖まあいいか",
    "寝坊しました笑‖気をつけますｗｗ‖本当ですか？笑 ‖信じられない笑笑",
    "自称天才（笑）の彼が来た。‖笑顔で苦笑した。‖楽しい！‖笑い声が響く。‖重みwを更新する。",
    "アイカツ!が好きだ。‖ゆるキャン△もばくおん!!も好きだ。",
    "はたらく魔王さま!は、面白い。‖ご注文はうさぎですか?の続編です。‖ゲスの極み乙女。の曲を聴く。",
    "3年ぶり？に会った。‖バスドラ？でしたっけ。",
    "頑張った！‖が、負けた。‖いいね！‖ですよね！‖へー！‖もちろん行く！‖だったら急ごう。",
    "Yahoo!知恵袋とHey! Say! JUMPが好き。‖Thanks!‖メールします。",
    "今日は😊楽しかった。‖ケーキが届きました🍰‖紅茶をいれます。‖了解👍‖明日行きます",
    "📌お知らせです。",
    "Ⅱ. 概要を述べる。‖ア．送料は無料とする。",
  ],
  zh: [
    "“快跑！”他喊道。‖大家都跑了。",
    "他喊着“加油！”冲了出去。‖《谁是凶手？》是一本书。",
    "“你好吗？”‖“我很好。”‖她笑了。",
    "今天真开心😊‖明天再去。‖我❤️你",
    "太有意思了（笑）‖明天再聊。‖我们❤️北京",
    "例如：羊声 (3)2. 幽默的人。",
    "1. 打开设置。‖2. 点击“保存”。‖Dr. Wang来了。",
  ],
  th: [
    "ฉันชอบแมว. ‖เขาชอบหมา.",
    "อร่อยมาก! ‖ต้องลอง",
    "เขาถือหุ้นปตท. มานานแล้ว",
    "ดร. สมชายเกิดเมื่อ 5 ม.ค. พ.ศ. 2520",
    "สวัสดีค่ะ ‖ส่งของวันไหนคะ ‖รบกวนแจ้งด้วยนะ ‖ขอบคุณค่า",
    "กินข้าวหรือยัง ‖ไปด้วยกันมั้ย ‖หิวแล้ว",
    "ได้เลยครับบบ 555 ‖เดี๋ยวโอนให้",
    "ขอบคุณครับ พี่",
    "ถึงบ้านแล้ว ‖พรุ่งนี้เจอกัน",
    "ถ้าทำเสร็จแล้ว เราจะโทรไป",
    "เขาถามว่า “ว่างไหมครับ ไปกันเถอะ”",
    "เขาขายผ้าไหม ผ้าฝ้าย และเสื้อ",
  ],
  vi: [
    "“Ai trả lời?” cô hỏi. ‖Cả lớp im lặng.",
    'Ông bảo: "Mai tôi đi." ‖Bà không nói gì.',
    "Hôm nay vui quá 😊 ‖Mai đi tiếp nhé",
    "Tổng thống George W. Bush đến. ‖Cam có vitamin C. ‖Nó rất tốt.",
    "Đội ở bảng B. ‖Sau đó ông A. Lincoln và bà J. K. Rowling đến. ‖Nơi bà G. bán đất rất xa.",
    "Đối thủ Yahoo! đã rời đi. ‖Tôi ❤️ bạn.",
    'Họ gọi đó là "một bước tiến lớn." ‖Tuy nhiên, luật chưa đổi.',
    "1. Rửa rau. ‖2. Thái thịt.",
    "Điều 5. Phạm vi áp dụng",
  ],
  lzh: ["學而時習之😊。‖王乃止"],
};

test.each(Object.entries(SENTENCES).flatMap(([model, texts]) => texts.map((text) => [model, text])))(
  "%s ends sentences so: %s",
  async (model, marked) => {
    const { text, sentences } = await parserOf(model).parse(marked.replaceAll("‖", ""));
    expect(sentences.map(({ start, end }) => text.slice(start, end))).toEqual(marked.split(/ ?‖/));
  },
);

test.each([
  ["ja", "行きまーす、すご〜い、ずーっと、こゝろ、いろ／＼", ["まーす", "すご〜い", "ずーっと", "こゝろ", "いろ／＼"]],
  [
    "ja-luw",
    "特典■送料無料■返品可能、ⓐ手数料、○○さん、面白いwww明日です笑今日",
    ["送料無料", "ⓐ", "○○さん", "www", "笑"],
  ],
  ["zh", "会议9:00-10:30举行……", ["9:00", "10:30", "……"]],
  ["th", "ฉันเห็นคน. ยาว 5 เมตร. ระยะ 5 กม. ปี พ.ศ. 2520", ["คน", "เมตร", "กม.", "พ.ศ."]],
  ["vi", "Tôi mua iPhone mới và xe Toyota cũ ở New York.", ["iPhone", "Toyota", "New York"]],
])("%s finds in %s the words %j", async (model, text, forms) => {
  CHECKS.whole(await parserOf(model).parse(text), forms);
});

test.each(MODELS)("%s parts a list mark from the word after it", async (model) => {
  const word = { th: "ค่าส่ง", vi: "Phí", zh: "运费", lzh: "天下" }[model] ?? "送料";
  for (const mark of "①⑳㉑❶➀⑴⒈㊀㈠㋐・•●■◆▼※★→✓+") {
    const [first] = await parserOf(model).tokenize(mark + word);
    expect(first.form).toBe(mark);
  }
});

test.each(["https://example.com/?q=", "data:image/png;base64,"])("%s… is one word at any length", async (start) => {
  const address = `${start}${"iVBORw0K/Ggo+%E3".repeat(20_000)}==`;
  const words = await parserOf("ja").tokenize(`画像は${address}です。次へ。`);
  expect(words.map(({ form }) => form)).toEqual(["画像", "は", address, "です", "。", "次", "へ", "。"]);
});

test.each([
  ["ja", "名詞-固有名詞-一般", "補助記号-一般"],
  ["vi", "NNP", "SYM"],
  ["zh", undefined, undefined],
])(
  "%s tags whole spans in its own tag set, whether it found the words or was given them",
  async (model, name, symbol) => {
    for (const input of ["text", "words"] as const) {
      const words = wordsOf(await parserOf(model).parse("https://example.com/a 18:30 😊", { input }));
      expect(words.map(({ upos }) => upos)).toEqual(["PROPN", "NUM", "SYM"]);
      expect(words.map(({ lemma }) => lemma)).toEqual(words.map(({ form }) => form));
      expect([words[0].xpos, words[2].xpos, words[2].deprel]).toEqual([name, symbol, "discourse"]);
    }
  },
);

test("the tree around a URL does not depend on the URL, nor on an emoji", async () => {
  const arcs = async (text) => wordsOf(await parserOf("ja").parse(text)).map(({ head, deprel }) => [head, deprel]);
  const short = await arcs("私はhttp://a.jpを見た");
  expect(short[2]).toEqual([5, "obj"]);
  expect(await arcs("私はhttps://example.org/docs/page?id=42&lang=ja#topを見た😊")).toEqual([
    ...short,
    [5, "discourse"],
  ]);
});
