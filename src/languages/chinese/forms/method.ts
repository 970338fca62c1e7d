/** The `forms` task for Chinese: pinyin, and simplified characters. It has no network, and reads only words and tags. */
import { z } from "zod";
import { KugiriError } from "../../../document/errors.js";
import { inputSchema } from "../../../layers/input.js";
import type { Method } from "../../../layers/method.js";
import type { LabelledText } from "./learn.js";
import { CHOICES, DICTIONARY, openDescriber } from "./open.js";

const settings = z.strictObject({});
const options = z.strictObject({
  /** Characters and phrases with their readings, as `entries.ts` reads them. */
  dictionary: inputSchema,
});

export const pinyin: Method<z.infer<typeof options>, z.infer<typeof settings>> = {
  options,
  settings,
  inputs: (given) => [given.dictionary],
  layers: () => ["forms"],

  async learn({ sample, options: given, read, parse, tokenize, save }) {
    if (!parse || !tokenize)
      throw new KugiriError("bad-recipe", 'Forms are learned on a parser\'s words. Name it under "on".');
    const { readEntries } = await import("./entries.js");
    const { learnPinyin } = await import("./learn.js");
    const entries = readEntries(await read(given.dictionary));
    const parsed = await parse(sample.map(({ text }) => text));
    const texts: LabelledText[] = [];
    for (const [index, { text, sentences }] of sample.entries()) {
      // The same choices serve the tokenizer, whose words and tags are not quite the parser's.
      const found = [...parsed[index].sentences, { words: await tokenize(text) }];
      texts.push({ gold: sentences.flatMap(({ words }) => words), sentences: found });
    }
    const { dictionary, choices } = learnPinyin(entries, texts);
    await save(DICTIONARY, dictionary);
    await save(CHOICES, choices);
    return {};
  },

  annotator(saved, _backbone, _network, files) {
    const describe = openDescriber(saved, undefined, files);
    return async (documents) => {
      for (const { sentences } of documents) for (const { words } of sentences) describe(words);
    };
  },
};
