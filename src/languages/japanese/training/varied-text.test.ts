import { expect, test } from "vitest";
import { collect, conllu } from "../../../../test/documents.js";
import { seededRandom } from "../../../encoders/hash.js";
import { fromConllu } from "../../../library.js";
import { withDictionaryTags } from "./dictionary-tags.js";
import { drills } from "./drills.js";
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

test("drills conjugate a sentence's last verb anew", async () => {
  const polite = sentence(
    "本 NOUN 名詞-普通名詞-一般 2 obj",
    "読み VERB 動詞-一般-五段-マ行 0 root",
    "ます AUX 助動詞-助動詞-マス 2 aux",
  );
  const made = await collect(drills(times(100, polite), seededRandom(1)));
  const cuts = made.map(({ sentences }) =>
    sentences[0].words
      .filter(({ upos }) => upos !== "PUNCT")
      .map(({ form }) => form)
      .join(" "),
  );
  expect(new Set(cuts)).toEqual(new Set(["本 読め", "本 読め よ", "本 読め ば いい", "本 読もう", "本 読ん どい て"]));
});
