/** The `forms` task by look-up in UniDic. It has no network, and reads the lexicon of the encoder that it is on. */
import { z } from "zod";
import { KugiriError } from "../../../document/errors.js";
import type { Backbone, BinaryFiles } from "../../../encoders/backbone.js";
import type { Method } from "../../../layers/method.js";
import { type Lexicon, openLexicon } from "../lexicon/lexicon.js";
import { openChoices } from "./choice.js";
import { describer } from "./describe.js";
import { openLexemes } from "./lexemes.js";

const LEXEMES = "lexemes.bin";
const CHOICES = "choices.bin";

const strings = z.array(z.string()).optional();
const settings = z.strictObject({
  /** Whether the words are UniDic's long units, whose normal forms join those of their parts. */
  longUnits: z.boolean().default(false),
});
const options = settings.extend({
  /** UniDic's entries, as the encoder's recipe names them under `unidic`. */
  unidic: z.union([
    z.string(),
    z.strictObject({ labeller: z.string(), packages: strings, files: strings, args: strings }),
  ]),
});

function lexiconOf(lexicon: Backbone["lexicon"]): Lexicon {
  if (lexicon) return openLexicon(lexicon);
  throw new KugiriError(
    "bad-recipe",
    'Forms need a Japanese lexicon. Name a model that has one, such as ja, under "on".',
  );
}

function openDescriber(
  { longUnits }: z.infer<typeof settings>,
  packed: Backbone["lexicon"],
  files: BinaryFiles,
): ReturnType<typeof describer> {
  const lexicon = lexiconOf(packed);
  return describer(lexicon, openLexemes(files[LEXEMES], lexicon), openChoices(files[CHOICES]), longUnits);
}

export const unidic: Method<z.infer<typeof options>, z.infer<typeof settings>> = {
  options,
  settings,
  inputs: (given) => [given.unidic],
  layers: () => ["forms"],

  async learn({ sample, backbone, options: given, read, parse, save }) {
    const lexicon = lexiconOf(backbone.lexicon);
    if (!parse) throw new KugiriError("bad-recipe", 'Forms are learned on a parser\'s words. Name it under "on".');
    const { packLexemes } = await import("./pack-lexemes.js");
    const { learnChoices } = await import("./learn-choices.js");
    const lexemes = packLexemes(await read(given.unidic), lexicon);
    await save(LEXEMES, lexemes);
    const parsed = await parse(sample.map(({ text }) => text));
    const texts = sample.map(({ text, sentences }, index) => ({
      text,
      gold: sentences.flatMap(({ words }) => words),
      words: parsed[index].sentences.flatMap(({ words }) => words),
    }));
    await save(CHOICES, learnChoices(texts, lexicon, openLexemes(lexemes, lexicon), given.longUnits));
    return { longUnits: given.longUnits };
  },

  describer: openDescriber,

  annotator(saved, backbone, _network, files) {
    const describe = openDescriber(saved, backbone.lexicon, files);
    return async (documents) => {
      for (const { sentences } of documents) for (const { words } of sentences) describe(words);
    };
  },
};
