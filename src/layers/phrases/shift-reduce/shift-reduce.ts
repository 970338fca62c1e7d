/** Shift-reduce parsing by prompting a causal language model (Nakane and others). Only legal moves are weighed. */
import { z } from "zod";
import type { Phrase, Sentence } from "../../../document/document.js";
import { KugiriError } from "../../../document/errors.js";
import type { Backbone } from "../../../encoders/backbone.js";
import { sentencesOf } from "../../../segment/segmentation.js";
import type { Method } from "../../method.js";
import { causalBackbone, closing, learnMarkers, markersSchema, opening, Speller, tagging } from "../markers.js";
import { leavesOf, wordedSentences } from "../plain-words.js";
import { moveHeads } from "./move-heads.js";
import type { MoveOutput } from "./move-output.js";
import { POOL, promptMarkers, promptOf, promptShape, shortPrompt, shortPromptLength } from "./prompts.js";
import { labelsOf, learnGrammar, oracle, ParserState } from "./transitions.js";
import { answersSchema, learnAnswers, writtenMoves } from "./written-moves.js";

const NAME = "shift-reduce";
const options = z.strictObject({
  ...promptShape,
  /** What gives the move. `tokens` is the paper's: the language model's own output layer. */
  output: z.enum(["heads", "tokens"]).default("heads"),
});

const settings = z.object({
  ...promptShape,
  grammar: z.object({
    reduce: z.array(z.string()).min(1),
    unary: z.array(z.string()),
    unaries: z.int().min(0),
    order: z.array(z.string()).optional(),
  }),
  markers: markersSchema,
  /** Present if the model writes its moves. */
  answers: answersSchema.optional(),
});
type Settings = z.infer<typeof settings>;

/** Under the full prompt, this share of moves is also trained on in short form, which long sentences will need. */
const SHORT_SHARE = 0.1;

function partsOf({ grammar, markers, tags, answers }: Settings, backbone: Backbone): [Speller, MoveOutput] {
  const speller = new Speller(causalBackbone(backbone, NAME), markers, tags);
  return [speller, answers ? writtenMoves(grammar, answers) : moveHeads(grammar, speller)];
}

export const shiftReduce: Method<z.infer<typeof options>, Settings> = {
  options,
  settings,

  async learn({ sample, backbone, options: { output, ...options }, parent }) {
    const model = causalBackbone(backbone, NAME);
    const sentences = sentencesOf(sample);
    const grammar = learnGrammar(
      sentences.map(({ phrase }) => phrase as Phrase),
      parent?.grammar,
    );
    const tags = options.tags ? sentences.flatMap(({ words }) => words.map(({ xpos }) => tagging(xpos as string))) : [];
    const brackets = labelsOf(grammar).flatMap((label) => [opening(label), closing(label)]);
    const markers = await learnMarkers(model, [...promptMarkers(options), ...brackets, ...tags], parent?.markers);
    const answers = output === "tokens" ? await learnAnswers(model, grammar) : undefined;
    const learned = { ...options, grammar, markers, answers };
    const length = shortPromptLength(options, partsOf(learned, model)[1].room);
    if (length > model.window) {
      const sizes = `${length} positions, and the backbone reads ${model.window}`;
      throw new KugiriError("bad-recipe", `The short prompt takes ${sizes}. Lower "stack" or "queue" under "options".`);
    }
    return learned;
  },

  layers: () => ["words", "phrases"],

  network: (settings, backbone) => ({
    ...partsOf(settings, backbone)[1].spec,
    encoder: backbone.encoder,
    markers: settings.markers.map(({ spelling }) => spelling),
    pool: POOL,
  }),

  async *examples(documents, { settings, backbone, random }) {
    const [speller, output] = partsOf(settings, backbone);
    for (const sentence of sentencesOf(documents)) {
      const [words, state] = [await speller.words(sentence.words), new ParserState(leavesOf(sentence.words, false))];
      for (const move of oracle(sentence.phrase as Phrase)) {
        if (state.stack.length) {
          yield output.example(promptOf(state, words, speller, settings, output.room), move);
          const alsoShort = settings.prompt === "full" && random() < SHORT_SHARE;
          if (alsoShort) yield output.example(shortPrompt(state, words, speller, settings), move);
        }
        state.apply(move);
      }
    }
  },

  annotator(settings, backbone, network) {
    const [speller, output] = partsOf(settings, backbone);

    async function begin(sentence: Sentence) {
      const state = new ParserState(leavesOf(sentence.words, settings.tags));
      state.apply({ action: "shift" });
      return { sentence, state, words: await speller.words(sentence.words) };
    }

    return async (documents, request) => {
      const sentences = wordedSentences(documents);
      if (!request.layers.has("phrases")) return;
      let parses = await Promise.all(sentences.map(begin));
      while (parses.length) {
        request.signal?.throwIfAborted();
        const prompts = parses.map(({ state, words }) => promptOf(state, words, speller, settings, output.room));
        const moves = await output.choose(
          network,
          parses.map(({ state }) => state),
          prompts,
        );
        parses = parses.filter(({ sentence, state }, index) => {
          state.apply(moves[index]);
          sentence.phrase = state.tree;
          return !sentence.phrase;
        });
      }
    };
  },
};
