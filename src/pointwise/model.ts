/** The files of a model's `tokenizer` folder. */
import type { Morphology } from "../layers/words/settings.js";
import { openSections, packSections, type Section } from "../lexicon/sections.js";
import { Classifier, type ClassifierArrays } from "../linear/classifier.js";
import type { Segmentation } from "../segment/segmentation.js";
import type { UnitScheme } from "../tokenizer/units/units.js";
import { EdgeModel } from "./edges.js";

export const LINEAR_FILE = "linear.bin";

export interface TokenizerSettings {
  units: UnitScheme;
  segmentation: Segmentation;
  morphology: Morphology;
}

const CHOICES = ["tags", "ends", "rewrites"] as const;
export type Choice = (typeof CHOICES)[number];

export type Weights = Record<Choice, ClassifierArrays> & { edges: Uint8Array };
export type LinearModel = Record<Choice, Classifier> & { settings: TokenizerSettings; edges: EdgeModel };

export function labelCounts({ morphology, segmentation }: TokenizerSettings): Record<Choice, number> {
  return { tags: morphology.tags.length, ends: 2, rewrites: Math.max(1, segmentation.rewrites.length) };
}

export function packWeights(weights: Weights): Uint8Array {
  const parts = CHOICES.flatMap((choice) => {
    return Object.entries(weights[choice]).map(([name, array]) => [`${choice}.${name}`, array]);
  });
  return packSections({}, { edges: weights.edges, ...Object.fromEntries(parts) });
}

export function openWeights(bytes: Uint8Array): Weights {
  const { arrays } = openSections<unknown, Record<string, Section>>(bytes);
  const [tags, ends, rewrites] = CHOICES.map((choice) => {
    const [slots, lists, weights] = ["slots", "lists", "weights"].map((name) => arrays[`${choice}.${name}`]);
    return { slots, lists, weights } as ClassifierArrays;
  });
  return { edges: arrays.edges as Uint8Array, tags, ends, rewrites };
}

export function linearModel(settings: TokenizerSettings, weights: Weights): LinearModel {
  const labels = labelCounts(settings);
  const [tags, ends, rewrites] = CHOICES.map((choice) => new Classifier(weights[choice], labels[choice]));
  return { settings, edges: new EdgeModel(weights.edges), tags, ends, rewrites };
}
