/** Trains a tokenizer's linear models. The same lessons and seed give the same bytes. */
import { seededRandom } from "../../encoders/hash.js";
import { labelIndex } from "../../encoders/label-set.js";
import { chooseRewrites, chooseTags, PADDING, scoreEnd, WordFeatures } from "../../pointwise/choices.js";
import { GAPS, WEIGHT_OFFSET } from "../../pointwise/edges.js";
import { FrontEnd, type SharedParts } from "../../pointwise/front-end.js";
import { type Choice, labelCounts, packModel, type TokenizerSettings } from "../../pointwise/model.js";
import { readText } from "../../segment/cut-text.js";
import { SAME } from "../../segment/rewrites.js";
import { FREE } from "../../segment/word-edges.js";
import { AdaGrad } from "./adagrad.js";
import { fragmentSampler } from "./fragments.js";
import { CandidateCounter, ChoiceLearner, EdgeLearner, type Pupil } from "./learners.js";
import type { Lesson } from "./lessons.js";
import { targetsOf } from "./targets.js";

const P = (name: string, value: number): number => Number(process.env[name] ?? value);
const EDGE_RATE = P("ER", 0.1);
const CHOICE_RATE = P("CR", 0.15);
/** Smaller stored weights are dropped. */
const MIN_WEIGHT = P("MW", 1);
/** A small corpus is read more often, up to about this many characters in all. */
const ENOUGH_CHARACTERS = 6_000_000;
const [MIN_EPOCHS, MAX_EPOCHS] = [P("EP", 2), P("MEP", 8)];

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

function shuffle<Item>(items: Item[], random: () => number): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

/** Returns the tokenizer's file. Its tables grow with the lessons, to about 2 MB. */
export function learnTokenizer(
  lessons: Lesson[],
  settings: TokenizerSettings,
  shared: SharedParts,
  seed = 1,
): Uint8Array {
  const random = seededRandom(seed);
  const characters = lessons.reduce((sum, { text }) => sum + text.length, 0);
  const bits = clamp(Math.ceil(Math.log2(characters + 1)) - 3, 12, P("BITS", 18));
  const labels = labelCounts(settings);
  const frontEnd = new FrontEnd(settings, shared);
  const { features } = frontEnd;
  const words = new WordFeatures();
  const edges = new EdgeLearner(new AdaGrad(GAPS << bits, EDGE_RATE));
  const rewriteOf = labelIndex(settings.segmentation.rewrites);

  function teach(lesson: Lesson, pupils: Record<Choice, Pupil>): void {
    const cut = frontEnd.read(readText(lesson.text, shared.language));
    const { placed, ends, rewrites } = targetsOf(lesson, cut);
    const { first, parts } = placed;
    const fixed = frontEnd.edgesOf(cut);
    edges.read(features);
    for (let gap = 1, word = 0; gap < features.length; gap++) {
      while (word < first.length && (first[word] < gap || parts[word] > 0)) word++;
      if (fixed[gap] === FREE) edges.learn(gap, word < first.length && first[word] === gap);
    }
    if (labels.rewrites > 1) {
      pupils.rewrites.gold = cut.visibleUnits.keys.map((_, unit) => rewriteOf(rewrites?.[unit] ?? SAME));
      chooseRewrites(pupils.rewrites, features);
    }
    pupils.tags.gold = placed.tags;
    chooseTags(pupils.tags, features, placed, words);
    // The counters choose no tags, and the candidates for an end go by them.
    if (pupils === counters) for (const [index, tag] of placed.tags.entries()) words.tags[index + PADDING] = tag + 1;
    pupils.ends.gold = ends;
    for (let index = 0; index < first.length - 1; index++) {
      scoreEnd(pupils.ends, words, index, cut.visibleUnits.spaced[first[index + 1]]);
    }
  }

  const fragments = fragmentSampler(lessons);
  const epoch = (): Lesson[] => shuffle([...lessons, ...(P("FR", 1) ? fragments(random) : [])], random);
  const counters = {
    tags: new CandidateCounter({ minCount: P("MC", 10), minShare: P("MS", 0.01) }),
    ends: new CandidateCounter({ minCount: 20, minShare: 0.005 }),
    rewrites: new CandidateCounter({ minCount: 1, minShare: 0 }),
  };
  for (const lesson of epoch()) teach(lesson, counters);

  const learner = (choice: Choice, size: number): ChoiceLearner =>
    new ChoiceLearner(counters[choice].pack(), new AdaGrad(size + labels[choice], CHOICE_RATE), labels[choice]);
  const learners = {
    tags: learner("tags", P("TB", 2) << bits),
    ends: learner("ends", 1 << (bits - 1)),
    rewrites: learner("rewrites", labels.rewrites > 1 ? 1 << bits : 2),
  };
  const epochs = clamp(Math.round(ENOUGH_CHARACTERS / characters), MIN_EPOCHS, MAX_EPOCHS);
  for (let count = 1; count <= epochs; count++) {
    if (count === epochs) for (const { table } of [edges, ...Object.values(learners)]) table.rate *= P("DEC", 0.5);
    for (const lesson of epoch()) teach(lesson, learners);
  }

  return packModel(settings, {
    edges: Uint8Array.from(edges.table.rounded(MIN_WEIGHT), (weight) => weight + WEIGHT_OFFSET),
    tags: learners.tags.pack(MIN_WEIGHT),
    ends: learners.ends.pack(MIN_WEIGHT),
    rewrites: learners.rewrites.pack(MIN_WEIGHT),
  });
}
