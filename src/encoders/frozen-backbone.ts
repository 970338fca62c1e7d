/** The built-in encoder, with one more input for each unit: its state in a transformer that is not trained. */
import { z } from "zod";
import { type Inputs, idTensor, type Network } from "../runtime/network.js";
import type { Units } from "../tokenizer/units/unit.js";
import type { Backbone, BinaryFiles, EncoderInput } from "./backbone.js";
import { builtinBackbone, builtinSchema } from "./builtin-backbone.js";

/** What a recipe says under `freeze`. */
export const freezeSchema = z.strictObject({
  /** How many of the transformer's layers are run. The default is three quarters of them. */
  layers: z.int().positive().optional(),
  /** The most disk that the states may take. The rest are computed again in each epoch. */
  gigabytes: z.number().min(0).default(20),
});

export const frozenSchema = z.object({
  /** The layers whose states are summed, counted from 1, in order. Those above the last are dropped. */
  layers: z.array(z.int().positive()).min(1),
  builtin: builtinSchema,
});
export type FrozenSettings = z.infer<typeof frozenSchema>;

/** The transformer's pieces that overlap a unit of the built-in encoder. */
interface Cover {
  /** The token ids of each. */
  pieces: number[][];
  /** Whether the first starts in an earlier unit, and whether the last ends in a later unit. */
  startsInside: boolean;
  endsInside: boolean;
}

function cover(units: Units, pieces: Units): Units<Cover> {
  let first = 0;
  const tokens = units.keys.map((_, index): Cover => {
    const [start, end] = [units.starts[index], units.ends[index]];
    while (first + 1 < pieces.length && pieces.ends[first] <= start) first++;
    let last = first;
    while (last + 1 < pieces.length && pieces.starts[last + 1] < end) last++;
    return {
      pieces: (pieces.tokens as number[][]).slice(first, last + 1),
      startsInside: pieces.starts[first] < start,
      endsInside: pieces.ends[last] > end,
    };
  });
  return { ...units, tokens };
}

/** Each unit with the tokens that it adds to the text. One that adds none is read at the token before it. */
function withTokens({ text, units }: EncoderInput): EncoderInput {
  const tokens = (units.tokens as Cover[]).map(({ pieces, startsInside }, index, covers) => {
    const repeats = startsInside && pieces[0] === covers[index - 1]?.pieces.at(-1);
    return pieces.slice(Number(repeats)).flat();
  });
  return { text, units: { ...units, tokens } };
}

/** Units that share a token share its state, and these ids tell them apart. */
function placesInTokens({ units }: EncoderInput): number[] {
  return (units.tokens as Cover[]).map(({ startsInside, endsInside }) => 2 * Number(startsInside) + Number(endsInside));
}

/** The transformer reads the tokens that it was pretrained on. Words may still end inside one, as the units are finer. */
export async function frozenBackbone(
  { layers, builtin: settings }: FrozenSettings,
  transformer: Backbone,
  files: BinaryFiles,
): Promise<Backbone> {
  const builtin = await builtinBackbone(settings, transformer.language, files);
  return {
    kind: "transformer",
    language: transformer.language,
    encoder: { ...builtin.encoder, kind: "frozen", transformer: transformer.encoder, layers },
    cut: async (text) => cover(builtin.cut(text), await transformer.cut(text)),

    example(input) {
      const { ids: tokens, windows, picks } = transformer.example(withTokens(input)).fields;
      const { fields, ...sizes } = builtin.example(input);
      return { fields: { ...fields, tokens, windows, picks, inToken: placesInTokens(input) }, ...sizes };
    },

    async encode(network, batch, { signal } = {}) {
      const below: Pick<Network, "run"> = { run: (_, inputs) => network.run("states", inputs, signal) };
      const read = batch.filter(({ units }) => units.length);
      const outputs = await transformer.encode(below, read.map(withTokens));
      const withStates = (inputs: Inputs, index: number): Inputs => ({
        ...inputs,
        states: outputs[index].states,
        inToken: idTensor(placesInTokens(read[index])),
      });
      return builtin.encode({ run: (graph, inputs) => network.run(graph, inputs.map(withStates), signal) }, batch);
    },
  };
}
