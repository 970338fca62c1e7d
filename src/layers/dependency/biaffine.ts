/** Tokens from unit states; then tags, biaffine arcs and relations from word states. One joint loss. */
import { z } from "zod";
import { BestScore } from "../../decode/softmax.js";
import type { Word } from "../../document/document.js";
import { IGNORED } from "../../encoders/backbone.js";
import { byFrequency, inherited, labelIndex } from "../../encoders/label-set.js";
import { noPlacedWords } from "../../encoders/placed-words.js";
import { tagLabel } from "../../encoders/tag-label.js";
import {
  encodeWords,
  withWords,
  wordEncoderSchema,
  wordEncoderSpec,
  wordOptions,
} from "../../encoders/word-encoder.js";
import { keepWordStates, keptWordStates, type WordStates } from "../../encoders/word-states.js";
import { bestLabel, idTensor, labelChance, type Outputs, runSome, type Scores } from "../../runtime/network.js";
import { lowerConfidence } from "../../segment/found-words.js";
import { placeWords } from "../../segment/given-words.js";
import { attachMarks } from "../../segment/marks.js";
import {
  learnSegmentation,
  segmentationHeads,
  segmentationOptions,
  segmentationSchema,
  sentencesOf,
  stretches,
} from "../../segment/segmentation.js";
import { type EncodedSentence, Segmenter } from "../../segment/segmenter.js";
import { bunsetsuTarget, groupBunsetsu } from "../bunsetsu/bunsetsu.js";
import type { Method } from "../method.js";
import type { Request } from "../request.js";
import { learnMorphology, tagger } from "../words/morphology.js";
import { morphologyOptions, morphologySchema } from "../words/settings.js";
import { headFinder } from "./clauses.js";

const options = z.strictObject({
  ...segmentationOptions,
  ...morphologyOptions,
  words: wordEncoderSchema.prefault({}),
  /** The width of the hidden layers that score arcs and relations. */
  arcWidth: z.int().positive().default(192),
  /** Multiplies the loss of sentence ends. They are so rare that the other losses drown it where no mark shows them. */
  endWeight: z.number().positive().optional(),
  /** Mends each tree where it breaks the guidelines of that treebank, such as `ud-japanese`. */
  guidelines: z.string().optional(),
});

const settings = z.object({
  segmentation: segmentationSchema,
  morphology: morphologySchema,
  /** Of words other than the root. */
  relations: z.array(z.string()).min(1),
  wordRows: z.int().positive(),
  bunsetsu: z.boolean(),
  guidelines: options.shape.guidelines,
});

export const biaffine: Method<z.infer<typeof options>, z.infer<typeof settings>> = {
  options,
  settings,

  async learn({ sample, backbone, options, parent, note }) {
    if (options.guidelines) await backbone.language.part("guidelines", options.guidelines);
    const segmentation = await learnSegmentation({ sample, backbone, options, parent, note });
    const words = sentencesOf(sample).flatMap((sentence) => sentence.words);
    const relations = byFrequency(words.flatMap(({ head, deprel }) => (head && deprel ? [deprel] : [])));
    return {
      segmentation,
      morphology: learnMorphology(words, options, parent?.morphology),
      relations: inherited(relations.length || parent ? relations : ["dep"], parent?.relations),
      wordRows: options.words.table.rows,
      bunsetsu: parent?.bunsetsu || words.some((word) => bunsetsuTarget(word) !== IGNORED),
      guidelines: options.guidelines ?? parent?.guidelines,
    };
  },

  layers: ({ bunsetsu }) => (bunsetsu ? ["words", "dependency", "bunsetsu"] : ["words", "dependency"]),

  network({ segmentation, morphology, relations, bunsetsu }, backbone, { words, arcWidth, endWeight }) {
    const scorer = { hidden: arcWidth, dropout: words.dropout };
    return {
      kind: "stack",
      encoder: backbone.encoder,
      unitHeads: segmentationHeads(segmentation, backbone).map((head) =>
        head.name === "ends" && endWeight ? { ...head, lossWeight: endWeight } : head,
      ),
      words: wordEncoderSpec(words),
      wordHeads: [
        { kind: "labels", name: "tags", labels: morphology.tags.length },
        { kind: "arcs", name: "arcs", ...scorer },
        { kind: "relations", name: "relations", arcs: "arcs", labels: relations.length, ...scorer },
        ...(bunsetsu ? [{ kind: "labels", name: "bunsetsu", labels: 2 }] : []),
      ],
    };
  },

  optionsOf: (network) => wordOptions(network, "arcs", "arcWidth"),

  async *examples(documents, { settings, backbone, options, random }) {
    const { segmentation } = settings;
    const tagOf = labelIndex(settings.morphology.tags);
    const relationOf = labelIndex(settings.relations);
    const context = { segmentation, backbone, options, repeat: true, random };
    for await (const { layout, units, sentence, example } of stretches(sentencesOf(documents), context)) {
      const placed = sentence?.words.some(isLabelled) ? placeWords(layout, units, segmentation) : noPlacedWords();
      const { words } = placed;
      const places = new Map<number | undefined, number>(words.map(({ id }, index) => [id, index + 1]));
      yield withWords(
        example,
        { placed, units, rows: settings.wordRows },
        {
          tags: words.map((word) => tagOf(tagLabel(word))),
          arcs: words.map(({ head }) => (head === 0 ? 0 : (places.get(head) ?? IGNORED))),
          relations: words.map(({ head, deprel }) => (head ? relationOf(deprel) : IGNORED)),
          bunsetsu: words.map(bunsetsuTarget),
        },
      );
    }
  },

  async annotator({ segmentation, morphology, relations, wordRows, bunsetsu, guidelines }, backbone, network) {
    const segmenter = new Segmenter(segmentation, backbone, network, morphology.tags);
    const setTag = tagger(morphology);
    const headsOf = headFinder(backbone.language);
    const mendTree = guidelines && (await backbone.language.part("guidelines", guidelines));

    async function annotate(batch: EncodedSentence[], { layers, states, signal }: Request): Promise<void> {
      const scored = await encodeWords(network, batch, wordRows, signal);
      const parsing = layers.has("dependency");
      const trees = batch.map(({ sentence, placed: { words } }, index) => {
        const { tags, arcs, wordStates } = scored[index];
        if (states) keepWordStates(states, network, sentence.words, wordStatesOf(words, scored[index]));
        tagWords(words, tags, setTag);
        return parsing && words.length ? { wordStates, heads: idTensor(headsOf(arcs.data, batch[index])) } : undefined;
      });
      if (!parsing) return;
      const labelled = await runSome(network, "relations", trees, signal);
      batch.forEach(({ sentence, placed: { words } }, index) => {
        const heads = trees[index]?.heads.data;
        if (heads) attachWords(words, heads, scored[index].arcs, labelled[index].relations, relations);
        attachMarks(sentence);
        if (mendTree) mendTree(sentence.words);
        if (!bunsetsu || !layers.has("bunsetsu")) return;
        const begins = words.filter((_, word) => bestLabel(scored[index].bunsetsu, word) === 1);
        sentence.bunsetsu = groupBunsetsu(sentence.words, new Set(begins));
      });
    }

    return (documents, request) => segmenter.annotate(documents, request, (batch) => annotate(batch, request));
  },

  wordReader({ segmentation, morphology, wordRows }, backbone, network) {
    const segmenter = new Segmenter(segmentation, backbone, network, morphology.tags);
    return async (batch, { states, signal }) => {
      const kept = batch.map(({ sentence }) => states && keptWordStates(states, network, sentence.words));
      // Encoding tags the words that it hides.
      const copies = batch
        .filter((_, index) => !kept[index])
        .map(({ text, sentence }) => ({
          text,
          sentence: { ...sentence, words: sentence.words.map((word) => ({ ...word })) },
        }));
      const encoded = await segmenter.encode(copies, { states, signal });
      const scored = await encodeWords(network, encoded, wordRows, signal);
      let next = 0;
      return kept.map((known) => known ?? wordStatesOf(encoded[next].placed.words, scored[next++]));
    };
  },
};

function wordStatesOf(words: Word[], { wordStates }: Outputs): WordStates {
  return { states: wordStates, ids: words.map(({ id }) => id) };
}

function isLabelled({ upos, xpos, head }: Word): boolean {
  return upos !== undefined || xpos !== undefined || head !== undefined;
}

const best = new BestScore();

function bestOfRow({ data, dims }: Scores, row: number): BestScore {
  return best.find(data, row * dims[1], (row + 1) * dims[1]);
}

function tagWords(words: Word[], scores: Scores, setTag: (word: Word, tag: number) => void): void {
  for (let index = 0; index < words.length; index++) {
    const { index: tag, chance } = bestOfRow(scores, index);
    setTag(words[index], tag);
    lowerConfidence(words[index], chance);
  }
}

function attachWords(words: Word[], heads: Int32Array, arcs: Scores, relations: Scores, labels: string[]): void {
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const head = heads[index];
    const { index: label, chance } = bestOfRow(relations, index);
    word.head = head && words[head - 1].id;
    word.deprel = head ? labels[label] : "root";
    lowerConfidence(word, Math.min(labelChance(arcs, index, head), head ? chance : 1));
  }
}
