import Papa from "papaparse";
import { expect, test } from "vitest";
import { parsed } from "../../test/documents.js";
import { mecabLine, mecabLines, toMecab } from "./mecab.js";

test("writes nine features for each word, and EOS after each sentence", () => {
  const document = parsed("私は続いた。EOS", ["私", "は", "続いた", "。"], ["EOS"]);
  const fields = [
    { xpos: "代名詞", reading: "ワタシ" },
    { xpos: "助詞-係助詞", upos: "ADP", reading: "ハ" },
    { xpos: "動詞-非自立可能-五段-カ行", lemma: "続く", reading: "ツヅイタ", inflection: "連用形-イ音便" },
    { xpos: "補助記号-句点" },
  ];
  for (const [index, word] of document.sentences[0].words.entries()) Object.assign(word, fields[index]);
  expect(toMecab(document).split("\n")).toEqual([
    "私\t代名詞,*,*,*,*,*,私,ワタシ,ワタシ",
    "は\t助詞,係助詞,*,*,*,*,は,ハ,ワ",
    "続いた\t動詞,非自立可能,*,*,五段-カ行,連用形-イ音便,続く,ツヅイタ,ツズイタ",
    "。\t補助記号,句点,*,*,*,*,。,*,*",
    "EOS",
    "EOS\tX,*,*,*,*,*,EOS,*,*",
    "EOS",
    "",
  ]);
  expect(toMecab({ text: "", sentences: [] })).toBe("EOS\n");
});

test.each([",", '"', '1,000"', "a b"])("a CSV reader gets the lemma %s back", (form) => {
  const [surface, features] = toMecab(parsed(form, [form])).split(/[\t\n]/);
  const [fields] = Papa.parse<string[]>(features, { delimiter: "," }).data;
  expect([surface, fields.length, fields[6]]).toEqual([form, 9, form]);
});

test("a word that comes again with other fields gets its own line", () => {
  const changes = [
    {},
    { reading: "カタ" },
    { lemma: "かた" },
    { xpos: "接尾辞" },
    { upos: "ADP" },
    { inflection: "語幹" },
    {},
  ];
  const words = changes.map((change, index) => ({ id: index + 1, form: "方", start: 0, end: 1, feats: {}, ...change }));
  expect(mecabLines({ start: 0, end: 1, words })).toBe(words.map(mecabLine).join(""));
});
