import { expect, test } from "vitest";
import { collect } from "../../../test/documents.js";
import type { Document } from "../../document/document.js";
import { seededRandom } from "../../encoders/hash.js";
import { fromConllu } from "../../library.js";
import type { CorpusRule } from "../language.js";
import { chatText, textWithoutDiacritics } from "./typed-text.js";

/** Each row is a form, UPOS, head and relation. */
function copies(rule: CorpusRule, count: number, ...rows: string[]): Promise<Document[]> {
  const lines = rows.map((row, index) => {
    const [form, upos, head, deprel] = row.split("|");
    return `${[index + 1, form, form, upos, "_", "_", head, deprel, "_", "_"].join("\t")}\n`;
  });
  const [document] = fromConllu(`${lines.join("")}\n`);
  async function* repeated() {
    for (let each = 0; each < count; each++) yield document;
  }
  return collect(rule(repeated(), seededRandom(1)));
}

const SENTENCE = [
  "Tôi|PRON|3|nsubj",
  "không|ADV|3|advmod",
  "thích|VERB|0|root",
  "Đà Lạt|PROPN|3|obj",
  ".|PUNCT|3|punct",
];

test("text loses its diacritics and keeps its words", async () => {
  const [{ text, sentences }] = await copies(textWithoutDiacritics, 1, ...SENTENCE);
  expect(text).toBe("Toi khong thich Da Lat .");
  expect(sentences[0].words.map(({ start, end }) => text.slice(start, end)).join("|")).toBe("Toi|khong|thich|Da Lat|.");
});

test("chat has short forms, other pronouns and final particles, and keeps its tree", async () => {
  const documents = await copies(chatText, 3000, ...SENTENCE);
  expect(documents.map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      "Tôi không thích Đà Lạt .",
      "Tớ không thích Đà Lạt .",
      "tôi không thích đà lạt .",
      "Tôi ko thik Đà Lạt .",
      "Tôi không thích Đà Lạt đâu .",
    ]),
  );
  const trees = documents.map(({ text, sentences: [{ words }] }) => {
    expect(words.map(({ start, end }) => text.slice(start, end))).toEqual(words.map(({ form }) => form));
    return words.map(({ upos, head }) => `${upos} ${head}`).join();
  });
  expect(new Set(trees)).toEqual(
    new Set(["PRON 3,ADV 3,VERB 0,PROPN 3,PUNCT 3", "PRON 3,ADV 3,VERB 0,PROPN 3,PART 3,PUNCT 3"]),
  );
});

test("no particle is added after a later clause, to which it would belong", async () => {
  const documents = await copies(
    chatText,
    200,
    "Ăn|VERB|0|root",
    ",|PUNCT|3|punct",
    "ngủ|VERB|1|conj",
    ".|PUNCT|1|punct",
  );
  expect(new Set(documents.map(({ sentences }) => sentences[0].words.length))).toEqual(new Set([4]));
});
