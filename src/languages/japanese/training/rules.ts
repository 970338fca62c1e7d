/** The Japanese rules that a recipe can apply to a corpus. */
import type { Document, Sentence } from "../../../document/document.js";
import { withBunsetsuLabels } from "../treebank/bunsetsu-labels.js";
import { withGoldHeads } from "../treebank/gold-heads.js";
import { inLongUnits } from "../treebank/long-units.js";
import { upgradeSentence } from "../treebank/upgrade.js";
import { withDictionaryTags } from "./dictionary-tags.js";

type Rule = (documents: AsyncIterable<Document>) => AsyncIterable<Document>;

const GOLD_BUNSETSU = "# bunsetsu = ";

function eachSentence(rewrite: (sentence: Sentence, text: string) => Sentence): Rule {
  return async function* (documents) {
    for await (const { text, sentences } of documents)
      yield { text, sentences: sentences.map((each) => rewrite(each, text)) };
  };
}

export const upgrade = eachSentence(upgradeSentence);
export const dictionaryTags = eachSentence(withDictionaryTags);
export const longUnits = eachSentence(inLongUnits);
export const longUnitBunsetsu = eachSentence((sentence) => withBunsetsuLabels(sentence));

/** Reads a short-unit treebank and then its long-unit twin. Gives the first, with the bunsetsu of the second. */
export const twinBunsetsu: Rule = async function* (documents) {
  const all: Document[] = [];
  for await (const document of documents) all.push(document);
  const twins = all.splice(all.length / 2);
  for (const [index, { text, sentences }] of all.entries()) {
    yield { text, sentences: [withBunsetsuLabels(sentences[0], twins[index].sentences[0])] };
  }
};

/** Corrects a teacher's heads with the gold bunsetsu that a sentence has as JSON in a comment. */
export const goldHeads: Rule = async function* (documents) {
  for await (const document of documents) {
    const gold = document.sentences[0].comments?.find((line) => line.startsWith(GOLD_BUNSETSU));
    yield gold ? withGoldHeads(document, JSON.parse(gold.slice(GOLD_BUNSETSU.length))) : document;
  }
};
