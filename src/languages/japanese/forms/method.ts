/** The `forms` task by look-up in UniDic. It has no network, and reads the lexicon of the encoder that it is on. */
import { z } from "zod";
import { KugiriError } from "../../../document/errors.js";
import { inputSchema } from "../../../layers/input.js";
import type { Method } from "../../../layers/method.js";
import { openLexemes } from "./lexemes.js";
import { CHOICES, LEXEMES, lexiconOf, openDescriber, VOCABULARY } from "./open.js";
import { Vocabulary } from "./vocabulary.js";

const settings = z.strictObject({
  /** Whether the words are UniDic's long units, whose normal forms join those of their parts. */
  longUnits: z.boolean().default(false),
});
const options = settings.extend({
  /** UniDic's entries, as the encoder's recipe names them under `unidic`. */
  unidic: inputSchema,
  /** Compounds, names and usual readings, in the lines that `packVocabulary` reads. */
  vocabulary: inputSchema.optional(),
});

export const unidic: Method<z.infer<typeof options>, z.infer<typeof settings>> = {
  options,
  settings,
  inputs: (given) => (given.vocabulary ? [given.unidic, given.vocabulary] : [given.unidic]),
  layers: () => ["forms"],

  async learn({ sample, backbone, options: given, read, parse, save }) {
    const lexicon = lexiconOf(backbone.lexicon);
    if (!parse) throw new KugiriError("bad-recipe", 'Forms are learned on a parser\'s words. Name it under "on".');
    const { packLexemes } = await import("./pack-lexemes.js");
    const { packVocabulary } = await import("./pack-vocabulary.js");
    const { learnChoices } = await import("./learn-choices.js");
    const lexemes = packLexemes(await read(given.unidic), lexicon);
    await save(LEXEMES, lexemes);
    const listed = given.vocabulary && packVocabulary(await read(given.vocabulary));
    if (listed) await save(VOCABULARY, listed);
    const vocabulary = listed ? new Vocabulary(listed) : undefined;
    const parsed = await parse(sample.map(({ text }) => text));
    const texts = sample.map(({ text, sentences }, index) => ({
      text,
      gold: sentences.flatMap(({ words }) => words),
      words: parsed[index].sentences.flatMap(({ words }) => words),
    }));
    const sources = { lexicon, lookup: openLexemes(lexemes, lexicon), vocabulary, long: given.longUnits };
    await save(CHOICES, learnChoices(texts, sources));
    return { longUnits: given.longUnits };
  },

  annotator(saved, backbone, _network, files) {
    const describe = openDescriber(saved, backbone.lexicon, files);
    return async (documents) => {
      for (const { sentences } of documents) for (const { words } of sentences) describe(words);
    };
  },
};
