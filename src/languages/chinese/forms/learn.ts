/** Learns which readings are worth choosing among, and how to choose. The same inputs give the same bytes. */
import type { Word } from "../../../document/document.js";
import { seededRandom } from "../../../encoders/hash.js";
import { syllablesByOffset } from "../../../eval/gold-pinyin.js";
import { packSections } from "../../../lexicon/sections.js";
import { AdaGrad } from "../../../linear/adagrad.js";
import { ChoiceLearner } from "../../../linear/choice-learner.js";
import { Classifier, join } from "../../../linear/classifier.js";
import { maskLists, PinyinDescriber } from "./describe.js";
import { MAX_READINGS, PinyinDictionary } from "./dictionary.js";
import { type Entries, packEntries } from "./entries.js";
import { ownerOf } from "./spelling.js";

/** What a corpus says of some spans of a text, and its sentences as each tagger finds them. */
export interface LabelledText {
  gold: Word[];
  sentences: { words: Word[] }[];
}

interface Example {
  features: Int32Array;
  list: number;
  rank: number;
}

const WEIGHT_BITS = 18;
const EPOCHS = 6;
const LEARNING_RATE = 0.2;
/** A rarer reading of a common character is more likely a fault in the corpus. */
const MIN_SHARE = 0.008;

interface Label {
  rank: number;
  /** The first feature of a choice that must not learn from it. The 道 of 地道 says nothing of 道 alone. */
  unfit?: number;
}

/** Keeps each choice that has a label. */
class Recorder extends Classifier {
  readonly examples: Example[] = [];
  /** By offset in the text. */
  readonly labels = new Map<number, Label>();

  constructor() {
    super({ ...maskLists(), weights: new Int8Array(MAX_READINGS + 1) }, MAX_READINGS);
  }

  override choose(list: number, count: number, item: number): number {
    const label = this.labels.get(item);
    if (label && label.unfit !== this.features[0]) {
      this.examples.push({ features: this.features.slice(0, count), list, rank: label.rank });
    }
    return this.lists[list + 1];
  }
}

function examplesOf(texts: LabelledText[], packed: Uint8Array): Example[] {
  const dictionary = new PinyinDictionary(packed);
  const recorder = new Recorder();
  const describer = new PinyinDescriber(dictionary, recorder);
  for (const { gold, sentences } of texts) {
    recorder.labels.clear();
    for (const word of gold) {
      for (const [offset, { text, reading }] of syllablesByOffset([word])) {
        const character = dictionary.character(text);
        if (!character?.readings.includes(reading)) continue;
        const unfit = text === word.form ? undefined : join(ownerOf(character.key), 0);
        recorder.labels.set(offset, { rank: character.readings.indexOf(reading), unfit });
      }
    }
    for (const { words } of sentences) describer.describe(words);
  }
  return recorder.examples;
}

/** Leaves each character and phrase the readings that the examples have, or else its usual one. */
function narrow({ characters, phrases }: Entries, examples: Example[]): void {
  const counts = new Map<number, number[]>();
  for (const { features, rank } of examples) {
    if (!counts.has(features[0])) counts.set(features[0], new Array(MAX_READINGS).fill(0));
    (counts.get(features[0]) as number[])[rank]++;
  }
  function seen(owner: number): number {
    const byRank = counts.get(join(owner, 0)) ?? [];
    const least = MIN_SHARE * byRank.reduce((sum, count) => sum + count, 0);
    return byRank.reduce((mask, count, rank) => (count > least ? mask | (1 << rank) : mask), 0);
  }
  for (const character of characters.values()) {
    character.free = character.free & seen(ownerOf(character.key)) || character.usual;
  }
  for (const [key, phrase] of phrases) {
    phrase.masks = phrase.masks.map((mask, place) => mask & seen(ownerOf(key, place)) || phrase.usual[place]);
  }
}

function learnWeights(examples: Example[]): Int8Array {
  const table = new AdaGrad(2 ** WEIGHT_BITS + MAX_READINGS, LEARNING_RATE);
  const learner = new ChoiceLearner(maskLists(), table, MAX_READINGS);
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const order = examples.map((example) => ({ example, place: random() })).sort((a, b) => a.place - b.place);
    for (const { example } of order) {
      learner.features.set(example.features);
      learner.gold[0] = example.rank;
      learner.choose(example.list, example.features.length, 0);
    }
  }
  return table.rounded();
}

/** The two files of the component. It narrows `entries` in place. */
export function learnPinyin(entries: Entries, texts: LabelledText[]): { dictionary: Uint8Array; choices: Uint8Array } {
  narrow(entries, examplesOf(texts, packEntries(entries)));
  const dictionary = packEntries(entries);
  return { dictionary, choices: packSections({}, { weights: learnWeights(examplesOf(texts, dictionary)) }) };
}
