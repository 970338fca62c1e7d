import fc from "fast-check";
import { expect, test } from "vitest";
import { extendLemmas, learnLemmas, lemmatiser, plainFormTest } from "./lemmas.js";

const learn = (...pairs) =>
  lemmatiser(
    learnLemmas(
      pairs.map((pair) => pair.split(" ")).map(([form, lemma, tag]) => ({ form, lemma, tag: +tag })),
      2,
    ),
  );

test("unseen words inflect like seen ones of their tag", () => {
  const lemmaOf = learn("読ん 読む 0", "飲ん 飲む 0", "読み 読む 0", "住み 住む 0", "Cats cat 1", "Dogs dog 1");
  expect([lemmaOf("噛ん", 0), lemmaOf("噛み", 0), lemmaOf("みかん", 1), lemmaOf("Hens", 1)]).toEqual([
    "噛む",
    "噛む",
    "みかん",
    "hen",
  ]);
});

test("one irregular word does not spread to others that end like it", () => {
  const lemmaOf = learn("こと 事 0", "猫 猫 0");
  expect([lemmaOf("こと", 0), lemmaOf("まこと", 0)]).toEqual(["事", "まこと"]);
});

test("every word of the training data gets its own lemma back", () => {
  const text = fc.stringOf(fc.constantFrom("a", "b", "A", "𠮷", "𠮟"), { minLength: 1, maxLength: 4 });
  const word = fc.record({ form: text, lemma: text, tag: fc.nat(1) });
  const property = fc.property(
    fc.uniqueArray(word, { selector: ({ form, tag }) => form + tag, maxLength: 40, size: "max" }),
    (words) => {
      const lemmaOf = lemmatiser(JSON.parse(JSON.stringify(learnLemmas(words, 2))));
      expect(words.map(({ form, tag }) => lemmaOf(form, tag))).toEqual(words.map(({ lemma }) => lemma));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a few more words change only their own lemmas", () => {
  const attested = (...pairs) => pairs.map(([form, lemma]) => ({ form, lemma, tag: 0 }));
  const parent = learnLemmas(attested(["食べ", "食べる"], ["調べ", "調べる"], ["れる", "れる"]), 1);
  const lemmaOf = lemmatiser(extendLemmas(parent, attested(["述べ", "述ぶ"], ["見", "見る"], ["居", "居る"]), 1));
  expect(["比べ", "れる", "述べ", "見"].map((form) => lemmaOf(form, 0))).toEqual(["比べる", "れる", "述ぶ", "見る"]);
});

test("a form that passes the quick test is its own lemma", () => {
  const form = fc.stringOf(fc.constantFrom(..."aB们猫e\u0301\uf900"), { minLength: 1, maxLength: 3 });
  const attested = fc.array(fc.record({ form, lemma: form, tag: fc.nat(1) }), { maxLength: 6 });
  const property = fc.property(attested, form, fc.nat(1), (words, form, tag) => {
    const rules = learnLemmas(words, 2);
    if (plainFormTest(rules)(form, tag)) expect(lemmatiser(rules)(form.normalize(), tag)).toBe(form);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
