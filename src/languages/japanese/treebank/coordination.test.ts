import { expect, test } from "vitest";
import { tree, written } from "../../../../test/japanese-trees.js";
import { withFinalConjuncts } from "../../../layers/bunsetsu/conjuncts.js";

test("the last conjunct takes the place of the first, in a copy", () => {
  const sentence = tree(
    "米/NOUN/7/obj と/ADP/1/case 麦/NOUN/1/conj と/ADP/3/case 豆/NOUN/1/conj を/ADP/5/case 売る/VERB/0/root",
  );
  expect(written({ words: withFinalConjuncts(sentence.words) })).toBe(
    "米/NOUN/3/nmod と/ADP/1/case 麦/NOUN/5/nmod と/ADP/3/case 豆/NOUN/7/obj を/ADP/5/case 売る/VERB/0/root",
  );
  expect(sentence.words[0].deprel).toBe("obj");
});

test("so it does in a chain, where each conjunct hangs on the one before", () => {
  const { words } = tree("米/NOUN/0/root 麦/NOUN/1/conj 豆/NOUN/2/conj");
  expect(written({ words: withFinalConjuncts(words) })).toBe("米/NOUN/2/nmod 麦/NOUN/3/nmod 豆/NOUN/0/root");
});
