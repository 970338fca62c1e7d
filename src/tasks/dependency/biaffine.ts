/** Tokens from unit states; then tags, biaffine arcs and relations from word states. One joint loss. */
import { z } from "zod";
import { bestTree } from "../../decode/spanning-tree.js";
import type { Document, Word } from "../../document/document.js";
import { IGNORED } from "../backbone.js";
import { byFrequency, labelIndex } from "../label-set.js";
import type { Method, Request } from "../method.js";
import { argmax, idTensor, type Network, type Outputs, probability, row } from "../network.js";
import { together } from "../together.js";
import { attachMarks } from "../words/marks.js";
import { learnMorphology, morphologySchema, tagger, tagLabel } from "../words/morphology.js";
import { doubt, placeWords, readings } from "../words/readings.js";
import {
  learnSegmentation,
  noteCrossedWords,
  segmentationHeads,
  segmentationOptions,
  segmentationSchema,
  sentencesOf,
  stretches,
  UNMARKED_SHARE,
} from "../words/segmentation.js";
import { Segmenter } from "../words/segmenter.js";
import { encodeWords, withWords, wordEncoderSchema, wordEncoderSpec } from "../words/word-encoder.js";
import { bunsetsuTarget, groupBunsetsu } from "./bunsetsu.js";

const options = z.strictObject({
  ...segmentationOptions,
  /** The share of sentences that lose their final mark in a passage. */
  unmarked: z.number().min(0).max(1).default(UNMARKED_SHARE),
  words: wordEncoderSchema.prefault({}),
  /** The width of the hidden layers that score arcs and relations. */
  arcWidth: z.int().positive().default(192),
});

const settings = z.object({
  segmentation: segmentationSchema,
  morphology: morphologySchema,
  /** Of words other than the root. */
  relations: z.array(z.string()).min(1),
  wordRows: z.int().positive(),
  bunsetsu: z.boolean(),
});

export const biaffine: Method<z.infer<typeof options>, z.infer<typeof settings>> = {
  options,
  settings,

  async learn({ sample, backbone, options, note }) {
    const segmentation = await learnSegmentation(sample, backbone, options);
    await noteCrossedWords(sample, backbone, segmentation, note);
    const words = sentencesOf(sample).flatMap((sentence) => sentence.words);
    const relations = byFrequency(words.flatMap(({ head, deprel }) => (head && deprel ? [deprel] : [])));
    return {
      segmentation,
      morphology: learnMorphology(words),
      relations: relations.length ? relations : ["dep"],
      wordRows: options.words.table.rows,
      bunsetsu: words.some((word) => bunsetsuTarget(word) !== IGNORED),
    };
  },

  layers: ({ bunsetsu }) => (bunsetsu ? ["words", "dependency", "bunsetsu"] : ["words", "dependency"]),

  network({ segmentation, morphology, relations, bunsetsu }, backbone, { words, arcWidth }) {
    const scorer = { hidden: arcWidth, dropout: words.dropout };
    return {
      kind: "stack",
      encoder: backbone.encoder,
      unitHeads: segmentationHeads(segmentation, backbone),
      words: wordEncoderSpec(words),
      wordHeads: [
        { kind: "labels", name: "tags", labels: morphology.tags.length },
        { kind: "arcs", name: "arcs", ...scorer },
        { kind: "relations", name: "relations", arcs: "arcs", labels: relations.length, ...scorer },
        ...(bunsetsu ? [{ kind: "labels", name: "bunsetsu", labels: 2 }] : []),
      ],
    };
  },

  async *examples(documents, { settings, backbone, options: { passages, unmarked }, random }) {
    const { segmentation } = settings;
    const [tagOf, relationOf] = [labelIndex(settings.morphology.tags), labelIndex(settings.relations)];
    const context = { segmentation, backbone, passages, unmarked, repeat: true, random };
    for await (const { layout, units, sentence, example } of stretches(sentencesOf(documents), context)) {
      const words = sentence ? placeWords(layout, units, segmentation) : [];
      const places = new Map<number | undefined, number>(words.map(({ word }, index) => [word.id, index + 1]));
      yield withWords(
        example,
        { words, units, rows: settings.wordRows },
        {
          tags: words.map(({ word }) => tagOf(tagLabel(word))),
          arcs: words.map(({ word }) => (word.head === 0 ? 0 : (places.get(word.head) ?? IGNORED))),
          relations: words.map(({ word }) => (word.head ? relationOf(word.deprel) : IGNORED)),
          bunsetsu: words.map(({ word }) => bunsetsuTarget(word)),
        },
      );
    }
  },

  annotator({ segmentation, morphology, relations, wordRows, bunsetsu }, backbone, network) {
    const segmenter = new Segmenter(segmentation, backbone, network);
    const setTag = tagger(morphology);

    async function annotate(document: Document, request: Request): Promise<void> {
      for await (const reading of readings(segmenter, document, request)) {
        const words = reading.words.map(({ word }) => word);
        const outputs = words.length ? await encodeWords(network, reading, wordRows) : {};
        for (let index = 0; index < words.length; index++) {
          const scores = row(outputs.tags, index);
          const tag = argmax(scores);
          setTag(words[index], tag);
          doubt(words[index], probability(scores, tag));
        }
        if (!request.layers.has("dependency")) continue;
        if (words.length) await attachWords(words, outputs, network, relations);
        attachMarks(reading.sentence);
        if (!bunsetsu || !request.layers.has("bunsetsu")) continue;
        const begins = words.filter((_, index) => argmax(row(outputs.bunsetsu, index)) === 1);
        reading.sentence.bunsetsu = groupBunsetsu(reading.sentence.words, new Set(begins));
      }
    }

    return (documents, request) => together(documents, (document) => annotate(document, request));
  },
};

async function attachWords(words: Word[], outputs: Outputs, network: Network, labels: string[]): Promise<void> {
  const heads = bestTree(outputs.arcs.data, words.length);
  const { relations } = await network.run("relations", { wordStates: outputs.wordStates, heads: idTensor(heads) });
  words.forEach((word, index) => {
    const [head, scores] = [heads[index], row(relations, index)];
    const label = argmax(scores);
    word.head = head && words[head - 1].id;
    word.deprel = head ? labels[label] : "root";
    doubt(word, Math.min(probability(row(outputs.arcs, index), head), head ? probability(scores, label) : 1));
  });
}
