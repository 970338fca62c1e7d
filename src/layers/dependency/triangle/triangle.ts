/** Yasuoka's parser: a tagger finds the words, then the same transformer labels the upper triangle of their pairs. */
import { z } from "zod";
import { probability } from "../../../decode/softmax.js";
import type { Word } from "../../../document/document.js";
import { KugiriError } from "../../../document/errors.js";
import type { Backbone } from "../../../encoders/backbone.js";
import { byFrequency, inherited, labelIndex } from "../../../encoders/label-set.js";
import { tagLabel } from "../../../encoders/tag-label.js";
import { isTransformer, type TransformerBackbone } from "../../../encoders/transformer-backbone.js";
import { row } from "../../../runtime/network.js";
import {
  type EncodedSentence,
  encodedSentences,
  lowerConfidence,
  placeWords,
} from "../../../segment/encoded-sentences.js";
import { attachMarks } from "../../../segment/marks.js";
import { segmentationHeads, sentencesOf, stretches } from "../../../segment/segmentation.js";
import { Segmenter } from "../../../segment/segmenter.js";
import { eachSentence } from "../../each-sentence.js";
import type { Method } from "../../method.js";
import { labelsOptions, labelsSettings, learnLabels, sentenceTagger, tokenTagger } from "../../words/labels.js";
import { type Morphology, tagger } from "../../words/morphology.js";
import { type CellLabel, cellLabelSchema, SIDES, sideOf, Triangle } from "./cells.js";
import { triangleExamples } from "./examples.js";
import { firstPass, scoreCells, spell } from "./network.js";
import { mostWords, needsPruning, packRows, wholeRows } from "./rows.js";

const options = labelsOptions.omit({ tags: true }).extend({
  /** For a causal model: training reads the empty tail of only one row in this many. */
  tailEvery: z.int().positive().default(1),
  /** Whether a learned vector tells each word of a row if it is on the diagonal. The paper has none. */
  placeVectors: z.boolean().default(true),
});

export const triangleSettings = labelsSettings.extend({ cells: z.array(cellLabelSchema) });

/** An encoder's row is dropped when the first pass gives it less than this chance of holding an arc. */
const LEAST_CHANCE = 0.05;

function transformer(backbone: Backbone): TransformerBackbone {
  if (isTransformer(backbone)) return backbone;
  const advice = "Name one with --backbone, or use --method biaffine.";
  throw new KugiriError("bad-recipe", `The triangle needs a transformer as its backbone. ${advice}`);
}

/** A word's `CellLabel`, as JSON. */
function cellLabeller({ tags }: Morphology): (word: Word) => string {
  const tagOf = labelIndex(tags);
  return (word) => {
    const tag = tagOf(tagLabel({ ...word, xpos: undefined, feats: {} }));
    return JSON.stringify([sideOf(word.id - 1, word.head ?? 0), tag, word.head ? (word.deprel ?? "dep") : "root"]);
  };
}

export const triangle: Method<z.infer<typeof options>, z.infer<typeof triangleSettings>> = {
  options,
  settings: triangleSettings,

  async learn(lesson) {
    const backbone = transformer(lesson.backbone);
    if (!backbone.causal && lesson.options.tailEvery > 1) {
      throw new KugiriError("bad-recipe", '"tailEvery" is only for causal models. Leave it out.');
    }
    const tagging = await learnLabels(lesson);
    const sentences = sentencesOf(lesson.sample);
    const long = sentences.filter(({ words }) => words.length > mostWords(backbone)).length;
    if (long) lesson.note(`Sentences past the limit of ${mostWords(backbone)} words train only the tagger: ${long}.`);
    const seen = byFrequency(sentences.flatMap(({ words }) => words).map(cellLabeller(tagging.morphology)));
    const old = lesson.parent?.cells.map((label) => JSON.stringify(label));
    const cells: CellLabel[] = inherited(seen, old).map((label) => JSON.parse(label));
    for (const side of SIDES) if (!cells.some((label) => label[0] === side)) cells.push([side, 0, "dep"]);
    return { ...tagging, cells };
  },

  layers: () => ["words", "dependency"],

  network: ({ segmentation, tokenTags, cells }, backbone, { placeVectors }) => ({
    kind: "triangle",
    encoder: backbone.encoder,
    unitHeads: [
      ...segmentationHeads(segmentation, backbone, tokenTags.length),
      ...(transformer(backbone).causal ? [] : [{ kind: "labels", name: "rows", labels: 2 }]),
    ],
    cells: 1 + cells.length,
    placeVectors,
  }),

  optionsOf: ({ placeVectors }) => (placeVectors === false ? { placeVectors } : {}),

  async *examples(documents, { settings, options, random, ...given }) {
    const backbone = transformer(given.backbone);
    const { segmentation } = settings;
    const labelOf = cellLabeller(settings.morphology);
    const indexOf = labelIndex(["", ...settings.cells.map((label) => JSON.stringify(label))]);
    const tagOf = tokenTagger(settings, backbone, options);
    const context = { segmentation, backbone, options, repeat: true, random, tagOf };
    for await (const { layout, units, sentence, example } of stretches(sentencesOf(documents), context)) {
      const fits = sentence && sentence.words.length <= mostWords(backbone);
      const words = fits ? placeWords(layout, units, segmentation) : [];
      const places = new Map<number | undefined, number>(words.map(({ word }, index) => [word.id, index + 1]));
      const targets = words.map(({ word }) => ({
        head: word.head && places.get(word.head),
        label: indexOf(labelOf(word)),
      }));
      const spelling = spell(words, units, backbone);
      yield* triangleExamples(
        example,
        { words, targets, spelling },
        { reader: backbone, tailEvery: options.tailEvery, random },
      );
    }
  },

  annotator(settings, given, network) {
    const backbone = transformer(given);
    const segmenter = new Segmenter(settings.segmentation, backbone, firstPass(network), settings.morphology.tags);
    const [tagSentence, setTag] = [sentenceTagger(settings), tagger(settings.morphology)];

    async function attach({ words, units, outputs }: EncodedSentence, signal?: AbortSignal): Promise<void> {
      const pruning = needsPruning(words.length, backbone);
      // The first row always stays: it offers a root, and a head for every other word.
      const rows = wholeRows(words.length).filter(
        ({ row: at }) => !pruning || at === 0 || probability(row(outputs.rows, words[at].last), 1) >= LEAST_CHANCE,
      );
      const [spelling, scored] = [spell(words, units, backbone), new Triangle(words.length, settings.cells)];
      for (const group of packRows(words.length, rows, backbone)) {
        signal?.throwIfAborted();
        scored.add(group.cells, await scoreCells(network, spelling, group));
      }
      scored.tree().forEach(({ head, tag, deprel, chance }, index) => {
        const { word } = words[index];
        setTag(word, tag);
        word.head = head && words[head - 1].word.id;
        word.deprel = deprel;
        lowerConfidence(word, chance);
      });
    }

    return (documents, request) => {
      const parsing = request.layers.has("dependency");
      const limit = parsing ? mostWords(backbone) : undefined;
      return eachSentence(
        documents,
        (document) => encodedSentences(segmenter, document, request, limit),
        async (encoded) => {
          if (!parsing) return tagSentence(encoded);
          if (encoded.words.length) await attach(encoded, request.signal);
          attachMarks(encoded.sentence);
        },
      );
    };
  },
};
