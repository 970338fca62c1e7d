/** Leaves from unit states; then tags, span scores and span labels from word states. CKY picks the spans. */
import { z } from "zod";
import { bestSpans, type WordSpan } from "../../../decode/cky.js";
import type { Document, Phrase, Sentence } from "../../../document/document.js";
import { KugiriError } from "../../../document/errors.js";
import { takeApart } from "../../../document/phrases.js";
import { byFrequency, inherited, labelIndex } from "../../../encoders/label-set.js";
import { noPlacedWords } from "../../../encoders/placed-words.js";
import {
  encodeWords,
  withWords,
  wordEncoderSchema,
  wordEncoderSpec,
  wordOptions,
} from "../../../encoders/word-encoder.js";
import { argmax, bestLabel, idTensor, runSome, type Scores } from "../../../runtime/network.js";
import { placeWords } from "../../../segment/given-words.js";
import {
  learnSegmentation,
  segmentationHeads,
  segmentationOptions,
  segmentationSchema,
  sentencesOf,
  stretches,
} from "../../../segment/segmentation.js";
import { type EncodedSentence, Segmenter } from "../../../segment/segmenter.js";
import type { Method } from "../../method.js";
import type { Request } from "../../request.js";
import { respelt } from "../given-words.js";
import { chainsOf, NO_PHRASE, treeOfChains } from "./chains.js";

const options = z.strictObject({
  ...segmentationOptions,
  words: wordEncoderSchema.prefault({}),
  /** The width of the hidden layers that score spans. Those that label them are half as wide. */
  spanWidth: z.int().min(2).default(192),
});

const settings = z.object({
  segmentation: segmentationSchema,
  tags: z.array(z.string()).min(1),
  /** See chains.ts. The first is `NO_PHRASE`. */
  chains: z.array(z.string()).min(2),
  wordRows: z.int().positive(),
});

/** The loss needs memory that grows with the cube of a sentence's length. Longer ones teach only their word edges. */
const LONGEST_TRAINED = 400;

export const chart: Method<z.infer<typeof options>, z.infer<typeof settings>> = {
  options,
  settings,

  async learn({ sample, backbone, options, parent, note }) {
    const trees = sentencesOf(sample).map(({ phrase }) => phrase as Phrase);
    const chains = byFrequency(trees.flatMap(chainsOf).flatMap(({ labels }) => (labels === NO_PHRASE ? [] : [labels])));
    if (!chains.length) throw new KugiriError("empty-corpus", "The trees have no phrases below their roots.");
    const leaves = trees.flatMap((tree) => takeApart(tree).leaves);
    const long = sentencesOf(sample).filter(({ words }) => words.length > LONGEST_TRAINED).length;
    if (long) note(`${long} of the trees have over ${LONGEST_TRAINED} words; their phrases are not trained on.`);
    return {
      // Every mark must become a leaf, even under a treebank that has none.
      segmentation: { ...(await learnSegmentation({ sample, backbone, options, parent, note })), hideMarks: false },
      tags: inherited(byFrequency(leaves.map(({ label }) => label)), parent?.tags),
      chains: inherited([NO_PHRASE, ...chains], parent?.chains),
      wordRows: options.words.table.rows,
    };
  },

  layers: () => ["words", "phrases"],

  network: ({ segmentation, tags, chains }, backbone, { words, spanWidth }) => ({
    kind: "stack",
    encoder: backbone.encoder,
    unitHeads: segmentationHeads(segmentation, backbone),
    words: wordEncoderSpec(words),
    wordHeads: [
      { kind: "labels", name: "leafTags", labels: tags.length },
      { kind: "spans", name: "spans", hidden: spanWidth, dropout: words.dropout },
      {
        kind: "span_labels",
        name: "chains",
        spans: "spans",
        labels: chains.length,
        hidden: spanWidth >> 1,
        dropout: 0.1,
      },
    ],
  }),

  optionsOf: (network) => wordOptions(network, "spans", "spanWidth"),

  async *examples(documents, { settings, backbone, options, random }) {
    const { segmentation } = settings;
    const [tagOf, chainOf] = [labelIndex(settings.tags), labelIndex(settings.chains)];
    const sentences = sentencesOf(documents).map(({ words, phrase }) => ({ ...respelt(words), phrase }));
    const context = { segmentation, backbone, options, repeat: true, random };
    for await (const { layout, units, sentence, example } of stretches(sentences, context)) {
      const tree = sentence && sentence.words.length <= LONGEST_TRAINED ? sentence.phrase : undefined;
      const chains = tree ? chainsOf(tree) : [];
      yield withWords(
        example,
        { placed: tree ? placeWords(layout, units, segmentation) : noPlacedWords(), units, rows: settings.wordRows },
        {
          leafTags: tree ? takeApart(tree).leaves.map(({ label }) => tagOf(label)) : [],
          spans: chains.flatMap(({ span }) => span),
          chains: chains.map(({ labels }) => chainOf(labels)),
        },
      );
    }
  },

  annotator({ segmentation, tags, chains, wordRows }, backbone, network) {
    const segmenter = new Segmenter(segmentation, backbone, network);

    async function annotate(
      all: EncodedSentence[],
      standsFor: Map<Sentence, Sentence>,
      request: Request,
    ): Promise<void> {
      const { layers, givenWords = true, signal } = request;
      const batch = all.filter(({ placed }) => placed.words.length);
      const scored = await encodeWords(network, batch, wordRows, signal);
      const charts = batch.map(({ sentence: read }, index) => {
        const sentence = standsFor.get(read) ?? read;
        const leaves = (givenWords ? sentence : read).words.map(({ start, end }, word) => {
          const label = tags[bestLabel(scored[index].leafTags, word)];
          read.words[word].xpos = label;
          return { label, start, end, children: [] };
        });
        return { sentence, leaves };
      });
      if (!layers.has("phrases")) return;
      const spans = charts.map(({ leaves }, index) => spansToLabel(scored[index].spans, leaves.length));
      const inputs = spans.map((each, index) => {
        const [first, last] = [0, 1].map((edge) => idTensor(each.map((span) => span[edge])));
        return { wordStates: scored[index].wordStates, first, last };
      });
      (await runSome(network, "chains", inputs, signal)).forEach((labelled, index) => {
        const { sentence, leaves } = charts[index];
        sentence.phrase = treeOfChains(leaves, withBestChains(spans[index], labelled.chains, chains));
      });
    }

    return (documents, request) => {
      const standsFor = new Map<Sentence, Sentence>();
      const read = documents.map((document) => withStandIns(document, request, standsFor));
      return segmenter.annotate(read, request, (batch) => annotate(batch, standsFor, request));
    };
  },
};

/** Words that a sentence already has are left alone: it is read through a stand-in. They are the leaves if given. */
function withStandIns(
  document: Document,
  { givenWords = true }: Request,
  standsFor: Map<Sentence, Sentence>,
): Document {
  if (!document.sentences.length) return document;
  const sentences = document.sentences.map((sentence) => {
    const { start, end, words } = sentence;
    if (!words.length) return sentence;
    const standIn = givenWords ? respelt(words) : { start, end, words: [] };
    standsFor.set(standIn, sentence);
    return standIn;
  });
  return { text: document.text, sentences };
}

/** The spans of the best tree, the whole sentence first, and then each word. */
function spansToLabel({ data }: Scores, words: number): WordSpan[] {
  return [...bestSpans(data, words), ...Array.from({ length: words }, (_, word): WordSpan => [word, word])];
}

function withBestChains(spans: WordSpan[], { data }: Scores, labels: string[]): { span: WordSpan; labels: string }[] {
  return spans.map((span, index) => {
    const lowest = index > 0 && span[0] < span[1] ? 1 : 0;
    return { span, labels: labels[lowest + argmax(data, index * labels.length + lowest, (index + 1) * labels.length)] };
  });
}
