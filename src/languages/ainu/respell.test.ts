import { expect, test } from "vitest";
import { seededRandom } from "../../encoders/hash.js";
import { fromConllu, toConllu } from "../../library.js";
import { respelledDev, respelledDrills, respelledTrain } from "./respell.js";
import { modernLatin, oldKatakana, soundsOf, toKatakana } from "./spellings.js";

test.each([
  ["itak", "イタㇰ"],
  ["kor", "コㇿ"],
  ["pirka", "ピㇼカ"],
  ["wakka", "ワッカ"],
  ["tumpu", "トゥンプ"],
  ["cep", "チェㇷ゚"],
  ["kamuy", "カムイ"],
])("%s is %s", (sounds, kana) => {
  expect(toKatakana(sounds)).toBe(kana);
});

test("the older spellings follow the printed form, and today's the lemma", () => {
  expect(oldKatakana({ form: "Chep", lemma: "cep" })).toBe("チエフ");
  expect(modernLatin({ form: "kamui", lemma: "kamúy" })).toBe("kamuy");
  expect(soundsOf({ form: "ot", lemma: "or" })).toBe("ot");
});

/** Twenty sentences, of which the tenth and the twentieth have another subject. */
function treebank() {
  const sentence = (form, lemma) =>
    [
      `1 ${form} ${lemma} NOUN 名詞 _ 2 nsubj _ _`,
      "2 ek ek VERB 自動詞 _ 0 root _ SpaceAfter=No",
      "3 . . PUNCT 記号 _ 2 punct _ _\n\n",
    ]
      .join("\n")
      .replaceAll(" ", "\t");
  const blocks = Array.from({ length: 20 }, (_, index) =>
    index % 10 === 9 ? sentence("Seta", "seta") : sentence("Chep", "cep"),
  );
  return fromConllu(blocks.join(""));
}

async function apply(rule) {
  const documents = [];
  for await (const document of rule(treebank(), seededRandom(1))) documents.push(document);
  return documents;
}

const lemmas = (documents) => documents.flatMap(({ sentences }) => sentences[0].words.map(({ lemma }) => lemma));

test("train and dev share no sentence", async () => {
  expect(lemmas(await apply(respelledTrain))).not.toContain("seta");
  expect(lemmas(await apply(respelledDrills))).not.toContain("seta");
  expect(lemmas(await apply(respelledDev))).not.toContain("cep");
});

test("each sentence and a chain from it come in four spellings, as valid trees over their text", async () => {
  const documents = await apply(respelledTrain);
  expect(documents).toHaveLength(4 * 2 * 18);
  expect(documents.map(({ text }) => text)).toEqual(
    expect.arrayContaining(["Chep ek.", "cep ek.", "チェㇷ゚ エㇰ.", "チエフエク."]),
  );
  expect(documents.some(({ sentences }) => sentences[0].words.some(({ deprel }) => deprel === "advcl"))).toBe(true);
  for (const document of documents) expect(fromConllu(toConllu(document), { trees: true })[0].text).toBe(document.text);
});

test("a suffix that shares a kana with its verb makes a multiword token", async () => {
  const { sentences } = (await apply(respelledDrills)).find(({ text }) => text === "エカㇱ");
  expect(sentences[0].multiwords).toEqual([{ first: 1, last: 2, form: "エカㇱ" }]);
  expect(sentences[0].words.map(({ form }) => form)).toEqual(["エㇰ", "アㇱ"]);
});
