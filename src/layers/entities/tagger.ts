/** A BiLSTM gives each unit a BIOES tag. It reads units and not words, so it learns from corpora that have no words. */
import { z } from "zod";
import { bestTaggedSpans, tagCount } from "../../decode/span-tags.js";
import type { Entity, Span } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import type { Backbone, Example } from "../../encoders/backbone.js";
import { byFrequency, inherited } from "../../encoders/label-set.js";
import { ANY_LABEL, alternatives } from "../../formats/labelled-spans/labelled-text.js";
import { idTensor, type Network, NO_NETWORK, type Tensor } from "../../runtime/network.js";
import { cutText, type Encoding, encodeText, type Reader } from "../../segment/encoding.js";
import { checkLength, MOST_UNITS } from "../../segment/limits.js";
import { sentencesOf } from "../../segment/segmentation.js";
import type { Unit } from "../../tokenizer/units/units.js";
import type { Lesson, Method } from "../method.js";
import { entityAnnotator, type FindEntities } from "./annotator.js";
import { featureSpec, featuresOf, reusedColumns, reusedSchema } from "./features.js";
import { GAZETTEER_FILE, Gazetteer, type GazetteerSizes, gazetteerSchema, packGazetteer } from "./gazetteer.js";
import { LANGUAGES } from "./rules.js";
import { allowedTags } from "./targets.js";

const size = z.int().positive();
const rate = z.number().min(0).lt(1);
const strings = z.array(z.string()).optional();
const program = z.strictObject({ labeller: z.string(), packages: strings, files: strings, args: strings });

const sizes = { width: size.default(128), hidden: size.default(94), dropout: rate.default(0.2) };

const options = z.strictObject({
  ...sizes,
  tableDropout: rate.default(0.3),
  /** With `on`: the most rows in a table of the component's own embeddings. */
  tableRows: size.default(16384),
  /** Words in classes; see gazetteer.ts. */
  gazetteer: z.union([z.string(), program]).optional(),
  /** Whose rules for dates and amounts join the network's answers. */
  language: z.enum(LANGUAGES).optional(),
});
type Options = z.infer<typeof options>;

const settings = z.object({
  labels: z.array(z.string()).min(1),
  reused: reusedSchema,
  gazetteer: gazetteerSchema.optional(),
  language: options.shape.language,
  /** Whether the corpus puts spaces between its words. */
  spaced: z.boolean(),
});
type Settings = z.infer<typeof settings>;

/** Thai has fewer spaces than this, and Korean has more. */
const SPACED_SHARE = 0.1;
/** In nats. An entity of which the network is sure may still cut a word, as 田中 cuts the long unit 田中さん. */
const INSIDE_WORD = 2;

export const tagger: Method<Options, Settings> = {
  options,
  settings,
  inputs: ({ gazetteer }) => (gazetteer ? [gazetteer] : []),

  async learn(lesson) {
    const { sample, backbone, options, parent } = lesson;
    const spans = sentencesOf(sample).flatMap(({ entities = [] }) => entities);
    const labels = byFrequency(spans.flatMap(({ label }) => (label === ANY_LABEL ? [] : alternatives(label))));
    if (!labels.length && !parent) throw new KugiriError("empty-corpus", "The corpus has no entities.");
    const text = sample.map((document) => document.text).join("");
    return {
      labels: inherited(labels, parent?.labels),
      reused: reusedColumns(backbone, parent?.reused.width ? Math.max(...parent.reused.rows) : options.tableRows),
      gazetteer: await learnGazetteer(lesson),
      language: options.language ?? parent?.language,
      spaced: parent?.spaced ?? text.split(" ").length > SPACED_SHARE * text.length,
    };
  },

  // With an encoder of its own it may be a whole model, which must give sentences and words of some kind.
  layers: ({ reused }) => (reused.width ? ["entities"] : ["words", "entities"]),

  network: ({ labels, reused, gazetteer }, { encoder }, { width, hidden, dropout, tableDropout }) => ({
    kind: "tagger",
    encoder,
    ...featureSpec(reused, gazetteer, tableDropout),
    width,
    hidden,
    dropout,
    tags: tagCount(labels.length),
  }),

  optionsOf: (network) => (network.kind === "tagger" ? z.object(sizes).parse(network) : {}),

  async *examples(documents, { settings, backbone, files }) {
    const gazetteer = settings.gazetteer && new Gazetteer(settings.gazetteer, files[GAZETTEER_FILE]);
    for (const { text, sentences } of documents) {
      const { units, example } = await exampleOf(backbone, text);
      if (!example) continue;
      const features = featuresOf(units, example.fields.ids, settings.reused, gazetteer);
      const allowed = allowedTags(sentences[0], units, settings.labels);
      yield { fields: { ...example.fields, ...features, allowed }, cost: example.cost, length: units.length };
    }
  },

  annotator(settings, backbone, network, files) {
    const { labels, reused } = settings;
    const gazetteer = settings.gazetteer && new Gazetteer(settings.gazetteer, files[GAZETTEER_FILE]);
    const reader = readerOf(backbone, network);

    const find: FindEntities = async ({ text, words }, request) => {
      const cut = await cutText(backbone, text);
      checkLength(cut.all.length, MOST_UNITS, "characters or syllables");
      const { units, outputs } = await encodeText(reader, cut, request);
      if (!units.length) return { entities: [], units };
      const { features, vectors } = featuresOf(units, outputs.ids?.data, reused, gazetteer);
      const inputs: Record<string, Tensor> = {
        unitStates: outputs.unitStates,
        features: idTensor(features, features.length / units.length),
      };
      if (vectors.length) inputs.vectors = idTensor(vectors, vectors.length / units.length);
      const { tags } = await network.run("tags", inputs);
      const entities = bestTaggedSpans(tags.data, labels.length, edgeCosts(words, units)).map(
        ({ first, last, label }): Entity => ({ start: units[first].start, end: units[last].end, label: labels[label] }),
      );
      return { entities, units };
    };
    return entityAnnotator(find, settings);
  },
};

/** What it costs an entity to start or end before each unit, and after the last. */
function edgeCosts(words: Span[], units: Unit[]): Float32Array {
  const costs = new Float32Array(units.length + 1);
  for (let unit = 1, word = 0; unit < units.length; unit++) {
    while (word < words.length && words[word].end <= units[unit].start) word++;
    if (word < words.length && words[word].start < units[unit - 1].end) costs[unit] = INSIDE_WORD;
  }
  return costs;
}

/** A model that training starts from keeps its gazetteer, as its weights depend on the classes. */
async function learnGazetteer(lesson: Lesson<Options, Settings>): Promise<GazetteerSizes | undefined> {
  const { options, parent, parentFiles, backbone, read, save } = lesson;
  if (parent && options.gazetteer) {
    throw new KugiriError("bad-recipe", 'With "from", the gazetteer is that of that model. Leave "gazetteer" out.');
  }
  if (parent?.gazetteer) await save(GAZETTEER_FILE, parentFiles[GAZETTEER_FILE]);
  if (!options.gazetteer) return parent?.gazetteer;
  const { sizes, bytes } = await packGazetteer(await read(options.gazetteer), backbone.cut);
  await save(GAZETTEER_FILE, bytes);
  return sizes;
}

/** Reads a text as a parser does, with stand-ins for URLs and figures and with no emoji, so that they share states. */
function readerOf(backbone: Backbone, network: Network): Reader {
  return { segmentation: { hideMarks: false }, backbone, network, hidesPictures: true };
}

/** The units that parsing would show the network, and the backbone's input for them if there are any. */
async function exampleOf(backbone: Backbone, text: string): Promise<Encoding & { example?: Example }> {
  let example: Example | undefined;
  const recording: Backbone = {
    ...backbone,
    async encode(_, read, units) {
      example = backbone.example(read, units);
      return {};
    },
  };
  const encoding = await encodeText(readerOf(recording, NO_NETWORK), await cutText(backbone, text), {});
  return { ...encoding, example };
}
