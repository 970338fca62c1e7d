/** A BiLSTM gives each unit a BIOES tag. It reads units and not words, so it learns from corpora that have no words. */
import { z } from "zod";
import { bestTaggedSpans, tagCount } from "../../decode/span-tags.js";
import type { Entity, Span } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import type { Backbone } from "../../encoders/backbone.js";
import { byFrequency, inherited } from "../../encoders/label-set.js";
import { ANY_LABEL, alternatives } from "../../formats/labelled-spans/labelled-text.js";
import { floats } from "../../memory/slab.js";
import { type Inputs, idTensor, runSome } from "../../runtime/network.js";
import { type CutText, readText } from "../../segment/cut-text.js";
import type { Dictionary } from "../../segment/dictionary.js";
import { cutTexts, type Encoding, encodeTexts } from "../../segment/encoding.js";
import { checkUnits } from "../../segment/limits.js";
import { sentencesOf } from "../../segment/segmentation.js";
import type { Units } from "../../tokenizer/units/unit.js";
import { inputSchema } from "../input.js";
import type { Lesson, Method } from "../method.js";
import { entityAnnotator, type FindEntities } from "./annotator.js";
import { featureSpec, featuresOf, reusedColumns, reusedSchema } from "./features.js";
import { GAZETTEER_FILE, Gazetteer, type GazetteerSizes, gazetteerSchema, packGazetteer } from "./gazetteer.js";
import { modelRules } from "./rules.js";
import { allowedTags } from "./targets.js";

const size = z.int().positive();
const rate = z.number().min(0).lt(1);

const sizes = { width: size.default(128), hidden: size.default(94), dropout: rate.default(0.2) };

const options = z.strictObject({
  ...sizes,
  tableDropout: rate.default(0.3),
  /** With `on`: the most rows in a table of the component's own embeddings. */
  tableRows: size.default(16384),
  /** Words in classes; see gazetteer.ts. */
  gazetteer: inputSchema.optional(),
  /** Whose rules for dates and amounts join the network's answers. */
  language: z.string().optional(),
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
    await lesson.backbone.language.entityRules(lesson.options.language);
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
      const [{ visibleUnits: units, input }] = await cutAsParsed(backbone, [text]);
      if (!units.length) continue;
      const example = backbone.example(input);
      const features = featuresOf(units, example.fields.ids, settings.reused, gazetteer);
      const allowed = allowedTags(sentences[0], units, settings.labels);
      yield { fields: { ...example.fields, ...features, allowed }, cost: example.cost, length: units.length };
    }
  },

  async annotator(settings, backbone, network, files) {
    const { labels, reused } = settings;
    const gazetteer = settings.gazetteer && new Gazetteer(settings.gazetteer, files[GAZETTEER_FILE]);

    function inputsOf({ visibleUnits: units, outputs }: Encoding): Inputs | undefined {
      if (!units.length) return undefined;
      const { features, vectors } = featuresOf(units, outputs.ids?.data, reused, gazetteer);
      const inputs: Inputs = {
        unitStates: outputs.unitStates,
        features: idTensor(features, features.length / units.length),
      };
      if (vectors.length) inputs.vectors = idTensor(vectors, vectors.length / units.length);
      return inputs;
    }

    const find: FindEntities = async (batch, request) => {
      const texts = batch.map(({ text }) => text);
      const cuts = await cutAsParsed(backbone, texts, request.dictionary);
      cuts.forEach(checkUnits);
      const encodings = await encodeTexts({ backbone, network }, cuts, request);
      return (await runSome(network, "tags", encodings.map(inputsOf), request.signal)).map(({ tags }, index) => {
        const units = cuts[index].visibleUnits;
        const spans = tags ? bestTaggedSpans(tags.data, labels.length, edgeCosts(batch[index].words, units)) : [];
        const entities = spans.map(
          ({ first, last, label }): Entity => ({
            start: units.starts[first],
            end: units.ends[last],
            label: labels[label],
          }),
        );
        return { entities, units };
      });
    };
    return entityAnnotator(
      find,
      await modelRules(backbone.language, settings.language, settings.labels),
      settings.spaced,
    );
  },
};

/** What it costs an entity to start or end before each unit, and after the last. */
function edgeCosts(words: Span[], units: Units): Float32Array {
  const costs = floats(units.length + 1);
  for (let unit = 1, word = 0; unit < units.length; unit++) {
    while (word < words.length && words[word].end <= units.starts[unit]) word++;
    if (word < words.length && words[word].start < units.ends[unit - 1]) costs[unit] = INSIDE_WORD;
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
function cutAsParsed(backbone: Backbone, texts: string[], dictionary?: Dictionary): Promise<CutText[]> {
  const read = texts.map((text) => readText(text, backbone.language));
  return cutTexts(backbone, read, { hideMarks: false, hideEmoji: true, dictionary });
}
