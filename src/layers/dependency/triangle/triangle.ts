/** Yasuoka's parser: a tagger finds the words, then the same transformer labels the upper triangle of their pairs. */
import { z } from "zod";
import { probability } from "../../../decode/softmax.js";
import type { Word } from "../../../document/document.js";
import { KugiriError } from "../../../document/errors.js";
import type { Backbone } from "../../../encoders/backbone.js";
import { byFrequency, inherited, labelIndex } from "../../../encoders/label-set.js";
import { noPlacedWords, type PlacedWords } from "../../../encoders/placed-words.js";
import { tagLabel } from "../../../encoders/tag-label.js";
import { isTransformer, type TransformerBackbone } from "../../../encoders/transformer-backbone.js";
import { row } from "../../../runtime/network.js";
import { bundles } from "../../../segment/bundles.js";
import { lowerConfidence } from "../../../segment/found-words.js";
import { placeWords } from "../../../segment/given-words.js";
import type { UnitRange } from "../../../segment/layout.js";
import { attachMarks } from "../../../segment/marks.js";
import { segmentationHeads, sentencesOf, stretches } from "../../../segment/segmentation.js";
import { type EncodedSentence, Segmenter } from "../../../segment/segmenter.js";
import type { Method } from "../../method.js";
import { labelsOptions, labelsSettings, learnLabels, sentenceTagger, tokenTagger } from "../../words/labels.js";
import { tagger } from "../../words/morphology.js";
import type { Morphology } from "../../words/settings.js";
import { type CellLabel, cellLabelSchema, SIDES, sideOf, Triangle } from "./cells.js";
import { triangleExamples } from "./examples.js";
import { firstPass, scoreCells, spell } from "./network.js";
import { type Group, maxWords, needsPruning, packRows, wholeRows } from "./rows.js";

const options = labelsOptions.omit({ tags: true }).extend({
  /** For a causal model: training reads the empty tail of only one row in this many. */
  tailEvery: z.int().positive().default(1),
  /** Whether a learned vector tells each word of a row if it is on the diagonal. The paper has none. */
  placeVectors: z.boolean().default(true),
});

export const triangleSettings = labelsSettings.extend({ cells: z.array(cellLabelSchema) });

/** An encoder's row is dropped when the first pass gives it less than this chance of holding an arc. */
const MIN_CHANCE = 0.05;

function transformer(backbone: Backbone): TransformerBackbone {
  if (isTransformer(backbone)) return backbone;
  const advice = "Name one with --backbone, or use --method biaffine.";
  throw new KugiriError("bad-recipe", `The triangle needs a transformer as its backbone. ${advice}`);
}

function rangesOf({ first, last }: PlacedWords): UnitRange[] {
  return first.map((unit, index) => ({ first: unit, last: last[index] }));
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
    const long = sentences.filter(({ words }) => words.length > maxWords(backbone)).length;
    if (long) lesson.note(`Sentences past the limit of ${maxWords(backbone)} words train only the tagger: ${long}.`);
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
      const fits = sentence && sentence.words.length <= maxWords(backbone);
      const placed = fits ? placeWords(layout, units, segmentation) : noPlacedWords();
      const places = new Map<number | undefined, number>(placed.words.map(({ id }, index) => [id, index + 1]));
      const targets = placed.words.map((word) => ({
        head: word.head && places.get(word.head),
        label: indexOf(labelOf(word)),
      }));
      const words = rangesOf(placed);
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
    const [tagBatch, setTag] = [sentenceTagger(settings), tagger(settings.morphology)];

    /** The groups of rows that a sentence's cells are read in. */
    function groupsOf({ placed: { words, last }, encoding: { outputs } }: EncodedSentence): Group[] {
      const pruning = needsPruning(words.length, backbone);
      // The first row always stays: it offers a root, and a head for every other word.
      const rows = wholeRows(words.length).filter(
        ({ row: at }) => !pruning || at === 0 || probability(row(outputs.rows, last[at]), 1) >= MIN_CHANCE,
      );
      return packRows(words.length, rows, backbone);
    }

    function attach(words: Word[], scored: Triangle): void {
      scored.tree().forEach(({ head, tag, deprel, chance }, index) => {
        const word = words[index];
        setTag(word, tag);
        word.head = head && words[head - 1].id;
        word.deprel = deprel;
        lowerConfidence(word, chance);
      });
    }

    async function parse(batch: EncodedSentence[], signal?: AbortSignal): Promise<void> {
      const worded = batch.filter(({ placed }) => placed.words.length);
      for (const bundle of bundles(worded, ({ placed }) => placed.words.length ** 2 / 2)) {
        const triangles = bundle.map(({ placed }) => new Triangle(placed.words.length, settings.cells));
        const groups = bundle.flatMap((encoded, owner) => {
          const spelling = spell(rangesOf(encoded.placed), encoded.encoding.visibleUnits, backbone);
          return groupsOf(encoded).map((group) => ({ spelling, group, owner }));
        });
        let next = 0;
        for await (const scores of scoreCells(network, groups, signal)) {
          const { owner, group } = groups[next++];
          triangles[owner].add(group.cells, scores);
        }
        for (const [index, { placed }] of bundle.entries()) attach(placed.words, triangles[index]);
      }
      for (const { sentence } of batch) attachMarks(sentence);
    }

    return (documents, request) =>
      request.layers.has("dependency")
        ? segmenter.annotate(documents, request, (batch) => parse(batch, request.signal), maxWords(backbone))
        : segmenter.annotate(documents, request, tagBatch);
  },
};
