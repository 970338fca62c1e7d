/** Trains a tokenizer's linear models. The same lessons and seed give the same bytes. */
import { seededRandom, shuffle } from "../../encoders/hash.js";
import { labelIndex } from "../../encoders/label-set.js";
import { AdaGrad } from "../../linear/adagrad.js";
import { ChoiceLearner, type Pupil } from "../../linear/choice-learner.js";
import { chooseRewrites, chooseTags, PADDING, scoreEnd, WordFeatures } from "../../pointwise/choices.js";
import { GAPS, WEIGHT_OFFSET } from "../../pointwise/edges.js";
import { FrontEnd, type SharedParts } from "../../pointwise/front-end.js";
import { type Choice, labelCounts, type TokenizerSettings, type Weights } from "../../pointwise/model.js";
import { readText } from "../../segment/cut-text.js";
import { SAME } from "../../segment/rewrites.js";
import { FREE } from "../../segment/word-edges.js";
import { CandidateCounter } from "./candidates.js";
import { EdgeLearner } from "./edge-learner.js";
import { fragmentSampler } from "./fragments.js";
import type { Lesson } from "./lessons.js";
import { targetsOf } from "./targets.js";

const EDGE_RATE = 0.1;
const CHOICE_RATE = 0.15;
/** The last epoch takes this share of each rate. */
const LAST_RATE = 0.5;
/** The edges' table has 2 to this power rows, and the others are in proportion. */
const [MIN_BITS, MAX_BITS] = [12, 18];
/** A small corpus is read more often, up to about this many characters in all. */
const ENOUGH_CHARACTERS = 6_000_000;
const [MIN_EPOCHS, MAX_EPOCHS] = [2, 8];

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

interface Start {
  seed?: number;
  /** The weights to go on from. Their labels come first in `settings`. */
  parent?: Weights;
}

/** The tables grow with the lessons, to about 2 MB. */
export function learnWeights(
  lessons: Lesson[],
  settings: TokenizerSettings,
  shared: SharedParts,
  { seed = 1, parent }: Start = {},
): Weights {
  const random = seededRandom(seed);
  const characters = lessons.reduce((sum, { text }) => sum + text.length, 0);
  const bits = parent
    ? Math.log2(parent.edges.length / GAPS)
    : clamp(Math.ceil(Math.log2(characters + 1)) - 3, MIN_BITS, MAX_BITS);
  const labels = labelCounts(settings);
  const frontEnd = new FrontEnd(settings, shared);
  const { features } = frontEnd;
  const words = new WordFeatures();
  const edges = new EdgeLearner(
    new AdaGrad(GAPS << bits, EDGE_RATE, parent && Int8Array.from(parent.edges, (byte) => byte - WEIGHT_OFFSET)),
  );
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
  const epoch = (): Lesson[] => shuffle([...lessons, ...fragments(random)], random);
  const counters = {
    tags: new CandidateCounter({ minCount: 10, minShare: 0.01 }),
    ends: new CandidateCounter({ minCount: 20, minShare: 0.005 }),
    rewrites: new CandidateCounter({ minCount: 1, minShare: 0 }),
  };
  for (const lesson of epoch()) teach(lesson, counters);

  function learner(choice: Choice, size: number): ChoiceLearner {
    const table = new AdaGrad(size + labels[choice], CHOICE_RATE, parent?.[choice].weights);
    return new ChoiceLearner(counters[choice].pack(parent?.[choice]), table, labels[choice]);
  }
  const learners = {
    tags: learner("tags", 2 << bits),
    ends: learner("ends", 1 << (bits - 1)),
    rewrites: learner("rewrites", labels.rewrites > 1 ? 1 << bits : 2),
  };
  const epochs = clamp(Math.round(ENOUGH_CHARACTERS / characters), MIN_EPOCHS, MAX_EPOCHS);
  for (let count = 1; count <= epochs; count++) {
    if (count === epochs) for (const { table } of [edges, ...Object.values(learners)]) table.rate *= LAST_RATE;
    for (const lesson of epoch()) teach(lesson, learners);
  }

  return {
    edges: Uint8Array.from(edges.table.rounded(), (weight) => weight + WEIGHT_OFFSET),
    tags: learners.tags.pack(),
    ends: learners.ends.pack(),
    rewrites: learners.rewrites.pack(),
  };
}
