/** The `forms` task by look-up in UniDic. It has no network, and reads the lexicon of the encoder that it is on. */
import { z } from "zod";
import { KugiriError } from "../../../document/errors.js";
import type { Method } from "../../../layers/method.js";
import { openLexemes } from "./lexemes.js";
import { CHOICES, LEXEMES, lexiconOf, openDescriber } from "./open.js";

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

  annotator(saved, backbone, _network, files) {
    const describe = openDescriber(saved, backbone.lexicon, files);
    return async (documents) => {
      for (const { sentences } of documents) for (const { words } of sentences) describe(words);
    };
  },
};
