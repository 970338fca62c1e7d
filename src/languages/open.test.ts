import { expect, test } from "vitest";
import { load } from "../model/node/load.js";
import { textRules } from "../segment/text-rules.js";
import { openLanguage } from "./open.js";

const rulesOf = async (language?: string) => textRules(await openLanguage({ language }));

test("a Chinese rule does not hold a Japanese sentence open", async () => {
  const parser = await load("ja");
  const { text, sentences } = await parser.parse("私の願いは世界平和😊明日も頑張ります。");
  await parser.close();
  expect(sentences.map(({ start, end }) => text.slice(start, end))).toEqual([
    "私の願いは世界平和😊",
    "明日も頑張ります。",
  ]);
});

test.each([
  ["zh", true, false],
  ["ja", false, true],
  ["und", false, false],
  [undefined, true, true],
])(
  "a model of the language %s has the Chinese table: %s, and the Japanese: %s",
  async (language, chinese, japanese) => {
    const { endsOpenClause } = await rulesOf(language);
    expect([endsOpenClause("猫和", 2), endsOpenClause("猫を", 2)]).toEqual([chinese, japanese]);
  },
);

test.each(["ລາວ ລາວ", "ខ្មែរ ខ្មែរ", "မြန်မာ မြန်မာ"])("with no folder, a space may end a sentence in %s", async (text) => {
  const { isClosingSpace } = await rulesOf("und");
  expect([isClosingSpace(text, text.indexOf(" ")), isClosingSpace("a b", 1)]).toEqual([true, false]);
});

test.each([
  [{ language: "zh", name: "mine" }, true],
  [{ language: "lzh", name: "zh" }, false],
  [{ name: "zh" }, true],
  [{ name: "mine" }, false],
])("the model %j marks Chinese negations: %s", async (manifest, marks) => {
  expect((await openLanguage(manifest)).rules.some(({ markPolarity }) => markPolarity)).toBe(marks);
});

test("an unknown part or language of entities is refused, with the choices", async () => {
  const language = await openLanguage({ language: "ja" });
  await expect(language.part("guidelines", "toString")).rejects.toThrow("Choose from: ud-japanese.");
  await expect(language.entityRules("vi")).rejects.toThrow("Choose from: zh, ja, th.");
});

test.each(["（笑）", "（泣）", "(怒)", "（冷汗）", "（淚）"])(
  "Chinese has the remark %s in its own table",
  async (remark) => {
    expect(`好累${remark}明天`.match((await rulesOf("zh")).remark)).toEqual([remark]);
  },
);
