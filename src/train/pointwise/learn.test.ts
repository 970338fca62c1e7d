import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../encoders/hash.js";
import { openWordList, packLexicon } from "../../encoders/word-list.js";
import { openLanguage } from "../../languages/open.js";
import { AdaGrad } from "../../linear/adagrad.js";
import { EdgeModel, GAPS, WEIGHT_OFFSET } from "../../pointwise/edges.js";
import { UnitFeatures } from "../../pointwise/features.js";
import { linearModel, openWeights, packWeights } from "../../pointwise/model.js";
import { Tokenizer } from "../../pointwise/tokenizer.js";
import { characters } from "../../tokenizer/units/characters.js";
import { EdgeLearner } from "./edge-learner.js";
import { fragmentSampler } from "./fragments.js";
import { learnWeights } from "./learn.js";
import { FIELDS, lessonOfParse, tagFinder } from "./lessons.js";
import { rewritesOf } from "./targets.js";

const TAGS = ["NOUN", "VERB", "ADP", "PRON", "ADV"].map((upos) => `${upos}\t\t`);
const shared = { language: await openLanguage({ language: "xx" }), cut: characters };

/** `‖` parts sentences and a space tokens. A token is `form/TAG`, or `form=word/TAG+word/TAG`. */
function lesson(written: string) {
  let text = "";
  const sentences = written.split("‖").map((part) => {
    const sentence = { start: text.length, end: 0, words: [], multiwords: [] };
    for (const token of part.split(" ")) {
      const parts = token.split("=").at(-1).split("+");
      const [form] = token.split(/[=/]/);
      const span = { start: text.length, end: text.length + form.length };
      const first = sentence.words.length + 1;
      for (const [own, upos] of parts.map((each) => each.split("/"))) {
        sentence.words.push({ id: sentence.words.length + 1, form: own, upos, feats: {}, ...span });
      }
      if (parts.length > 1) sentence.multiwords.push({ first, last: sentence.words.length, form });
      text += form;
    }
    return { ...sentence, end: text.length };
  });
  return lessonOfParse({ text, sentences }, tagFinder(TAGS));
}

const NOUNS = ["山羊", "子猫", "鳥", "研究", "大学生"];
const LESSONS = NOUNS.flatMap((first) =>
  NOUNS.flatMap((second) => [
    `${first}/NOUN が/ADP ${second}/NOUN を/ADP 研究/VERB‖${second}/NOUN が/ADP 走る/VERB`,
    `${first}/NOUN が/ADP そりゃ=それ/PRON+は/ADP ${second}/NOUN を/ADP 見る/VERB`,
  ]),
).map(lesson);
const settings = {
  units: { kind: "character" },
  segmentation: {
    spaced: false,
    wordsHoldSpaces: false,
    hideMarks: false,
    endThreshold: 0.5,
    rewrites: rewritesOf(LESSONS, characters),
  },
  morphology: { tags: TAGS },
};
const open = (bytes) => new Tokenizer(linearModel(settings, openWeights(bytes)), shared);
const shown = (tokenizer, text) =>
  tokenizer
    .sentences(text)
    .map(({ words }) => words.map(({ form, upos }) => `${form}/${upos}`).join(" "))
    .join("‖");
const saved = packWeights(learnWeights(LESSONS, settings, shared));

test("learns edges, tags by their context, unmarked sentence ends and multiword tokens", () => {
  const tokenizer = open(saved);
  expect(shown(tokenizer, "鳥が研究を研究山羊が走る")).toBe(
    "鳥/NOUN が/ADP 研究/NOUN を/ADP 研究/VERB‖山羊/NOUN が/ADP 走る/VERB",
  );
  const [, { words, multiwords }] = tokenizer.sentences("鳥が子猫を研究山羊がそりゃ鳥を見る");
  expect(words.map(({ id, form }) => `${id}${form}`).join()).toBe("1山羊,2が,3それ,4は,5鳥,6を,7見る");
  expect(multiwords).toEqual([{ first: 3, last: 4, form: "そりゃ" }]);
});

test("a word alone is cut as it is in a sentence", () => {
  for (const noun of NOUNS) expect(open(saved).terms(noun)).toEqual([noun]);
});

test("the seed alone decides the weights", () => {
  expect(packWeights(learnWeights(LESSONS, settings, shared))).toEqual(saved);
  expect(packWeights(learnWeights(LESSONS, settings, shared, { seed: 2 }))).not.toEqual(saved);
});

test("training that goes on from a tokenizer learns the new words and keeps the old", () => {
  const more = Array(20).fill(lesson("鳥/NOUN が/ADP 直ぐ/ADV 飛び立つ/VERB"));
  const tuned = open(packWeights(learnWeights(more, settings, shared, { parent: openWeights(saved) })));
  expect(shown(tuned, "鳥が直ぐ飛び立つ")).toBe("鳥/NOUN が/ADP 直ぐ/ADV 飛び立つ/VERB");
  expect(shown(tuned, "大学生が子猫を見る")).toBe("大学生/NOUN が/ADP 子猫/NOUN を/ADP 見る/VERB");
});

test("a fragment is whole tokens of its lesson, at its own offsets", () => {
  const fragments = fragmentSampler(LESSONS)(seededRandom(1));
  expect(fragments.length).toBeGreaterThan(NOUNS.length);
  for (const { text, words } of fragments) {
    expect([words[0], words.at(1 - FIELDS)]).toEqual([0, text.length]);
    if (text === "そりゃ") expect(words).toHaveLength(2 * FIELDS);
  }
});

test("training and use give every gap the same score", () => {
  const entries = ["猫", "猫が", "カカカ"].map((word) => ({ word, count: 1, wordClass: word }));
  const lexicon = openWordList(packLexicon(entries, characters).file);
  const texts = fc.stringOf(fc.constantFrom(..."猫がカa1 。𠮷"), { maxLength: 12 });
  const property = fc.property(texts, fc.int8Array({ minLength: 64 * GAPS, maxLength: 64 * GAPS }), (text, weights) => {
    const features = new UnitFeatures(lexicon);
    features.read({ text, units: characters(text) });
    const learner = new EdgeLearner(new AdaGrad(weights.length, 0, weights));
    learner.read(features);
    const scores = new EdgeModel(Uint8Array.from(weights, (weight) => weight + WEIGHT_OFFSET)).score(features);
    for (let gap = 1; gap < features.length; gap++) expect(scores[gap]).toBe(learner.score(gap));
  });
  fc.assert(property, { seed: 1 });
});
