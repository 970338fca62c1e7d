/** The entities of the ready models. */
import { expect, test } from "vitest";
import { fromConllu, load, toConllu } from "../src/index.js";
import { modelCards, modelFiles, openSources } from "../src/server/site.js";
import { kugiri } from "./cli.js";
import { serve } from "./serving.js";

const add = ["entities"] as const;
const NEWS = "令和6年4月1日、𠮷田さんは東京で約1,200万ドルを払った。";

function shown({ text, sentences }): string[] {
  const entities = sentences.flatMap((sentence) => sentence.entities);
  return entities.map(({ start, end, label, value }) => [label, text.slice(start, end), value ?? []].flat().join(" "));
}

async function entitiesOf(model: string, text: string, loading = {}, parsing = {}): Promise<string[]> {
  const parser = await load(model, loading);
  return shown(await parser.parse(text, { add, ...parsing }).finally(() => parser.close()));
}

const IN_NEWS = ["DATE 令和6年4月1日 2024-04-01", "PERSON 𠮷田", "GPE 東京", "MONEY 1,200万ドル 12000000"];

test.each([
  ["ja", NEWS, IN_NEWS],
  ["ja-luw", NEWS, IN_NEWS],
  [
    "ja",
    "えー、まじで？それはヤバい😊 https://example.com/2024/04/01/a を見て",
    ["URL https://example.com/2024/04/01/a"],
  ],
  ["zh", "2024年4月1日，李明😊在上海花了30万元。", ["DATE 2024年4月1日", "PERSON 李明", "GPE 上海", "MONEY 30万元"]],
  ["zh", "哈哈哈，真的假的？太搞笑了", []],
  [
    "th",
    "นายสมชาย วงศ์สุวรรณ จ่ายเงิน 500 บาท ที่จังหวัดเชียงใหม่",
    ["PERSON นายสมชาย วงศ์สุวรรณ", "MONEY 500 บาท", "GPE จังหวัดเชียงใหม่"],
  ],
  ["ja", "昨日、明日香さんに3:30 PMと伝えた。", ["DATE 昨日", "PERSON 明日香", "TIME 3:30 PM 15:30"]],
  ["ja", "送料B-300円がかかる。", ["MONEY 300円 300"]],
  ["ja", "11/15の午後2:00〜4:00に開く。", ["DATE 11/15", "TIME 午後2:00 14:00", "TIME 4:00 16:00"]],
  ["ja", "費用は二、三万円で、全体の 80 パーセントだ。", ["MONEY 二、三万円", "PERCENT 80 パーセント 80"]],
  ["ja-luw", "来週中に03-0000-1234へ。", ["DATE 来週", "PHONE 03-0000-1234"]],
  ["zh", "12/24请拨打13800001234，邮编100080。", ["DATE 12/24", "PHONE 13800001234", "POSTCODE 100080"]],
  ["th", "ส่งภายใน 15/11 เวลา 14.30 น. โทร 081-000-5678", ["DATE 15/11", "TIME 14.30 น.", "PHONE 081-000-5678"]],
  ["th", "กรุณาอ่านคู่มือก่อนใช้งาน", []],
])("%s reads %s", async (model, text, wanted) => expect(await entitiesOf(model, text)).toEqual(wanted));

test("given words have the entities of their text, at their own offsets", async () => {
  const words = "田中 さん は 2024 年 4 月 1 日 に 来 た 。";
  expect(await entitiesOf("ja", words, {}, { input: "words" })).toEqual([
    "PERSON 田中",
    "DATE 2024 年 4 月 1 日 2024-04-01",
  ]);
});

test("a dictionary's label wins over the network and over shapes, also on given words", async () => {
  const dictionary = [
    { form: "東京", entity: "ORG" },
    { form: "田中", entity: "O" },
    { form: "100円ショップ", entity: "SHOP" },
    { form: "京都", entity: "ORG" },
  ];
  const wanted = ["ORG 東京", "SHOP 100円ショップ"];
  expect(await entitiesOf("ja", "田中さんは東京の100円ショップに行った。", { dictionary })).toEqual(wanted);
  expect(await entitiesOf("ja", "100 円 ショップ だ", { dictionary }, { input: "words" })).toEqual([
    "SHOP 100 円 ショップ",
  ]);
});

test.each(["ja", "ja-luw", "zh", "th"])(
  "%s keeps its parse, and its entities in order inside their sentences",
  async (model) => {
    const parser = await load(model);
    const texts = [
      NEWS,
      "",
      "😊",
      "５".repeat(900),
      "東京 大阪\n北京、กรุงเทพฯ 3%。".repeat(20),
      "e\u0301\u200b田中\ud800",
    ];
    const [plain, added] = [await parser.parseAll(texts), await parser.parseAll(texts, { add })];
    for (const [index, document] of added.entries()) {
      expect(document).toEqual(await parser.parse(texts[index], { add }));
      for (const [at, { entities, ...sentence }] of document.sentences.entries()) {
        expect(sentence).toEqual(plain[index].sentences[at]);
        const edges = [sentence.start, ...entities.flatMap(({ start, end }) => [start, end]), sentence.end];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      }
    }
    await parser.close();
  },
);

test("CoNLL-U holds them, and the terminal shows their values", async () => {
  const document = await (await load("ja")).parse(NEWS, { add });
  expect(shown(fromConllu(toConllu(document))[0])).toEqual(IN_NEWS.map((each) => each.replace(/ [\d-]+$/, "")));
  const { stdout } = await kugiri(["parse", "--add", "entities", "--format", "tree"], "午後3時半に会う。");
  expect(stdout).toMatch(/\n\nTIME {2}午後3時半 {2}15:30\n\n$/);
});

test("the server gives borrowed entities, and describes their values", async () => {
  const { url, child, exited } = await serve("--model", "ja-luw", "--threads", "1");
  try {
    const request = { method: "POST", headers: { "content-type": "application/json" } };
    const reply = await fetch(new URL("/parse", url), { ...request, body: JSON.stringify({ text: NEWS, add }) });
    expect(shown(await reply.json())).toEqual(IN_NEWS);
    const { schemas } = (await (await fetch(new URL("/openapi.json", url))).json()).components;
    expect(JSON.stringify(schemas.Entity.properties.value)).toMatch(/"string".*"number"/);
  } finally {
    child.kill();
    await exited;
  }
});

test("a model with no entities says so", async () => {
  const { stderr, status } = await kugiri(["parse", "--model", "vi", "--add", "entities"], "Hà Nội");
  expect([status, stderr]).toEqual([1, expect.stringContaining("The model vi does not give entities.")]);
});

test("a site with ja-luw alone offers entities, and holds only what it borrows and shares of ja", async () => {
  const sources = await openSources(["ja-luw"]);
  expect(modelCards(sources)[0].layers).toContain("entities");
  const lent = [...modelFiles(sources).keys()].filter((path) => path.startsWith("models/ja/"));
  const folders = new Set(lent.map((path) => path.split("/")[2]));
  expect(folders).toEqual(new Set(["model.json", "dependency", "entities", "roles", "forms"]));
  expect(lent.filter((path) => path.includes("/forms/"))).toEqual([
    "models/ja/forms/lexemes.bin",
    "models/ja/forms/vocabulary.bin",
  ]);
});
