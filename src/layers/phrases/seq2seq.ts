/** The baseline of the shift-reduce paper: a causal language model writes the whole tree, with nothing to hold it. */
import { z } from "zod";
import type { Phrase } from "../../document/document.js";
import { takeApart } from "../../document/phrases.js";
import { argmax, idTensor, type Network } from "../../runtime/network.js";
import { sentencesOf } from "../../segment/segmentation.js";
import type { Method } from "../method.js";
import {
  CLOSE,
  causalBackbone,
  learnMarkers,
  markersSchema,
  opening,
  Speller,
  type SpeltWord,
  tagging,
} from "./markers.js";
import { leavesOf, wordedSentences } from "./plain-words.js";
import { openedBy, readTree, writeTree } from "./s-expression.js";
import { promptShape } from "./shift-reduce/prompts.js";

const NAME = "seq2seq";
const CUE = "Tree:";
const options = z.strictObject({ tags: promptShape.tags });
const settings = z.object({ tags: z.boolean(), markers: markersSchema });
type Settings = z.infer<typeof settings>;

/** An answer is cut off at this many brackets for each word, which no treebank reaches. */
const BRACKETS_A_WORD = 8;

function promptOf(words: SpeltWord[], speller: Speller): number[] {
  return [speller.backbone.special.start, ...words.flatMap(({ ids, tag }) => [...ids, ...tag]), ...speller.mark(CUE)];
}

export const seq2seq: Method<z.infer<typeof options>, Settings> = {
  options,
  settings,

  async learn({ sample, backbone, options: { tags }, parent, note }) {
    const model = causalBackbone(backbone, NAME);
    const sentences = sentencesOf(sample);
    const names = sentences.flatMap(({ phrase }) => {
      const { brackets, leaves } = takeApart(phrase as Phrase);
      return [
        ...brackets.map(({ label }) => opening(label)),
        ...(tags ? leaves.map(({ label }) => tagging(label)) : []),
      ];
    });
    const markers = await learnMarkers(model, [CUE, CLOSE, ...names], parent?.markers);
    const speller = new Speller(model, markers, tags);
    let long = 0;
    for (const sentence of sentences) {
      const words = await speller.words(sentence.words);
      const length = promptOf(words, speller).length + writeTree(sentence.phrase as Phrase, words, speller).length;
      if (length > model.window) long++;
    }
    if (long) note(`${long} of ${sentences.length} trees outgrow the backbone's window, and are not trained on.`);
    return { tags, markers };
  },

  layers: () => ["words", "phrases"],

  network: ({ markers }, backbone) => ({
    kind: "generation",
    encoder: backbone.encoder,
    markers: markers.map(({ spelling }) => spelling),
  }),

  async *examples(documents, { settings, backbone }) {
    const speller = new Speller(causalBackbone(backbone, NAME), settings.markers, settings.tags);
    for (const sentence of sentencesOf(documents)) {
      const words = await speller.words(sentence.words);
      const [prompt, answer] = [promptOf(words, speller), writeTree(sentence.phrase as Phrase, words, speller)];
      const length = prompt.length + answer.length;
      if (length <= speller.backbone.window) yield { fields: { prompt, answer }, cost: length, length };
    }
  },

  annotator({ markers, tags }, backbone, network) {
    const speller = new Speller(causalBackbone(backbone, NAME), markers, tags);
    return async (documents, { layers, signal }) => {
      for (const sentence of wordedSentences(documents)) {
        if (!layers.has("phrases")) continue;
        const words = await speller.words(sentence.words);
        const prompt = promptOf(words, speller);
        const limit = Math.min(speller.backbone.window - prompt.length, prompt.length + BRACKETS_A_WORD * words.length);
        const answer: number[] = [];
        let depth = 0;
        for await (const id of continuation(network, prompt, limit, markers.length)) {
          signal?.throwIfAborted();
          answer.push(id);
          depth += Number(openedBy(id, speller) !== undefined) - Number(speller.name(id) === CLOSE);
          if (depth <= 0) break;
        }
        sentence.phrase = readTree(answer, words, leavesOf(sentence.words, tags), speller);
      }
    };
  },
};

/** Up to `limit` ids, each the likeliest. The network reads each position once, and then finds it in the cache. */
async function* continuation(
  network: Network,
  prompt: number[],
  limit: number,
  markers: number,
): AsyncGenerator<number> {
  let [cache, used] = [new Float32Array(), 0];
  for (let ids = prompt, count = 0; count < limit; count++) {
    const past = { data: cache.subarray(0, used), dims: [used] };
    const [{ scores, present }] = await network.run("next", [{ ids: idTensor(ids), past }]);
    if (used + present.data.length > cache.length) {
      cache = new Float32Array(2 * (used + present.data.length));
      cache.set(past.data);
    }
    cache.set(present.data, used);
    used += present.data.length;
    ids = [argmax(scores.data) - markers];
    yield ids[0];
  }
}
