import { expect, test } from "vitest";
import { openLanguage } from "../../languages/open.js";
import { characters } from "../../tokenizer/units/characters.js";
import { modelRules } from "./rules.js";

const old = await openLanguage({});
const RULES = new Map();
for (const code of ["ja", "zh", "th", undefined]) RULES.set(code, await modelRules(old, code, []));

function shown(language, text, { rules = RULES.get(language), found = [], words = [] } = {}): string[] {
  const entities = rules.apply(found, text, words, characters(text));
  return entities.map(({ start, end, label }) => `${label} ${text.slice(start, end)}`);
}

const PHONES = {
  ja: [
    "03-0000-1234",
    "03(0000)1234",
    "(03)0000-1234",
    "０９０－００００－１２３４",
    "09000001234",
    "0120-000-123",
    "090 0000 1234",
  ],
  zh: ["13800001234", "138 0000 1234", "010-80001234", "400-000-1234", "(02)2000-1234", "0900-000-123"],
  th: ["02-000-1234", "0 2000 1234", "0810001234", "๐๘๑-๐๐๐-๑๒๓๔", "0-2000-1230-2"],
};

test.each(Object.entries(PHONES))("%s finds its numbers, as does a model with no language", (language, national) => {
  for (const phone of [...national, "+81-3-0000-1234", "+86 138 0000 1234"]) {
    for (const model of [language, undefined]) {
      expect(shown(model, `${phone}，${phone}`)).toEqual([`PHONE ${phone}`, `PHONE ${phone}`]);
    }
  }
});

test.each([
  ["ja", "電話 03 0000 1234 9:00から", ["PHONE 03 0000 1234", "TIME 9:00"]],
  ["ja", "TEL:2000-1234、110番", ["PHONE 2000-1234", "PHONE 110"]],
  ["ja", "〒100-0001 03-0000-1234", ["POSTCODE 100-0001", "PHONE 03-0000-1234"]],
  ["ja", "郵便番号は1500002、530-8201 大阪市", ["POSTCODE 1500002", "POSTCODE 530-8201"]],
  ["ja", "口座番号：012-345-6789、型番123-0456、0.123456789、13800001234、電話1000000件、978-4-00-000000-0", []],
  ["ja", "a@example.com、example.co.jp、03-0000-1234.pdf", ["EMAIL a@example.com", "URL example.co.jp"]],
  ["ja", "10/5、3/4に、1/2(火)、2024/4/1", ["DATE 10/5", "DATE 3/4", "DATE 1/2", "DATE 2024/4/1"]],
  ["ja", "全体の1/5、2/3以上", ["PERCENT 1/5", "PERCENT 2/3"]],
  ["ja", "大さじ1/2、1/8カップ、評価は4/5、24/7、2/30、1/2、比率は16:10", []],
  ["ja", "10am-5pm、PM 2:00、25:30", ["TIME 10am", "TIME 5pm", "TIME PM 2:00", "TIME 25:30"]],
  ["ja", "来年4月1日と先週の金曜日と昨夜。今日では稀だ", ["DATE 来年4月1日", "DATE 先週の金曜日", "TIME 昨夜"]],
  ["zh", "4/1下午3:30，约1/3，拨打110", ["DATE 4/1", "TIME 下午3:30", "PERCENT 1/3", "PHONE 110"]],
  ["zh", "订单号13800001234，郵遞區號106", ["POSTCODE 106"]],
  ["th", "25/12/2567 09.00-18.00 น. ร้อยละ 20", ["DATE 25/12/2567", "TIME 09.00-18.00 น.", "PERCENT ร้อยละ 20"]],
  ["th", "เลขที่ 12/5 กรุงเทพฯ 10110 สายด่วน 1669 จ.เลย 20000 คน", ["POSTCODE 10110", "PHONE 1669"]],
])("%s: %s", (language, text, wanted) => expect(shown(language, text)).toEqual(wanted));

test.each([
  ["th", ["TIME 10:30", "TIME 18.00 น.", "EMAIL a@example.com"]],
  ["ja", ["TIME 10:30", "TIME 9時", "EMAIL a@example.com"]],
  ["und", ["TIME 10:30", "EMAIL a@example.com"]],
  [undefined, ["TIME 10:30", "EMAIL a@example.com"]],
])("settings that name no language give the rules of the model's, %s, for its own labels", async (language, wanted) => {
  const rules = await modelRules(await openLanguage({ language }), undefined, ["PET", "TIME"]);
  expect(shown(undefined, "12/24 10:30 50% 昨日 9時 18.00 น. a@example.com", { rules })).toEqual(wanted);
});

test("a relative date is whole words", () => {
  const words = [0, 2].map((start) => ({ start, end: start + 2 }));
  expect([shown("ja", "日本日記", { words }), shown("ja", "本日休業", { words })]).toEqual([[], ["DATE 本日"]]);
});

test.each([
  ["a@example.com", "MONEY", ["EMAIL a@example.com"]],
  ["11/15", "PRODUCT", ["DATE 11/15"]],
  ["2:00-4:00", "PRODUCT", ["TIME 2:00", "TIME 4:00"]],
  ["500円", "PRICE", ["PRICE 500円"]],
  ["X-200円", "MONEY", ["MONEY 200円"]],
  ["1.2.3", "QUANTITY", []],
  ["②配送", "QUANTITY", []],
  ["report.pdf", "MONEY", []],
  ["#祭り", "ORG", []],
  ["#祭り", "TOPIC", ["TOPIC #祭り"]],
  ["3.5", "CARDINAL", ["CARDINAL 3.5"]],
])("the network calls %s %s", (text, label, wanted) => {
  expect(shown("ja", text, { found: [{ start: 0, end: text.length, label }] })).toEqual(wanted);
});
