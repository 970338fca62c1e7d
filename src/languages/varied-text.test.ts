import { expect, test } from "vitest";
import { collect, conllu } from "../../test/documents.js";
import { seededRandom } from "../encoders/hash.js";
import { fromConllu } from "../library.js";
import { variedText } from "./varied-text.js";

/** Each row is a form, UPOS, head and relation. */
async function variedCopies(misc: string, ...rows: string[]) {
  const lines = rows.map((row, index) => {
    const [form, upos, head, deprel] = row.split(" ");
    return `${index + 1} ${form} ${form} ${upos} _ _ ${head} ${deprel} _ ${misc}`;
  });
  const [document] = fromConllu(conllu(...lines));
  async function* copies() {
    for (let each = 0; each < 600; each++) yield document;
  }
  return collect(variedText(copies(), seededRandom(1)));
}

test("Chinese is typed in several ways, and keeps its tree", async () => {
  const documents = await variedCopies(
    "SpaceAfter=No",
    "好 ADJ 4 discourse",
    "， PUNCT 1 punct",
    "API NOUN 4 nsubj",
    "返回 VERB 0 root",
    "3.5 NUM 4 obj",
    "。 PUNCT 4 punct",
  );
  expect(documents.map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      "好，API返回5。",
      "好，API 返回 5。",
      "好，X返回5。",
      "好 API返回5。",
      "好, API返回5。",
      "好，API返回5",
    ]),
  );
  for (const { text, sentences } of documents) {
    const [{ words }] = sentences;
    expect(words.map(({ start, end }) => text.slice(start, end))).toEqual(words.map(({ form }) => form));
    const arcs = words
      .filter(({ upos }) => upos !== "PUNCT")
      .map(({ head = 0, deprel }) => [deprel, words[head - 1]?.form]);
    expect(arcs).toEqual([
      ["discourse", "返回"],
      ["nsubj", "返回"],
      ["root", undefined],
      ["obj", "返回"],
    ]);
  }
});

test("a word that is spelled anew teaches no lemma", async () => {
  const documents = await variedCopies("_", "Lan PROPN 2 nsubj", "ngủ VERB 0 root", ". PUNCT 2 punct");
  const firsts = documents.map(({ sentences }) => `${sentences[0].words[0].form} ${sentences[0].words[0].lemma}`);
  expect(new Set(firsts)).toEqual(new Set(["Lan Lan", "lan undefined", "LAN undefined", "X undefined"]));
});
