import type { Word } from "../../document/document.js";
import type { LayerDeclaration } from "../declaration.js";

const hasForms = ({ norm, reading, inflection }: Word): boolean => Boolean(norm || reading || inflection);

/** What a dictionary says of each tagged word: its lemma, normal form, reading and conjugated form. */
export const forms: LayerDeclaration<"forms", "forms", "always"> = {
  name: "forms",
  use: "always",
  needs: ["words"],
  reads: ["dependency"],
  wordFields: ["lemma", "norm", "reading", "inflection", "feats"],
  task: { name: "forms", methods: {}, defaultMethod: "unidic" },
  schema: (z) => ({
    word: {
      norm: z.string().optional().describe("One spelling for all variants and widths of the word."),
      reading: z.string().optional().describe("Katakana as spelled and not as pronounced, or pinyin."),
      inflection: z.string().optional().describe("The conjugated form, as UniDic names it."),
    },
  }),
  misc: {
    keys: ["Inflection", "Norm", "Reading"],
    write({ words }) {
      if (!words.some(hasForms)) return undefined;
      return words.map(({ lemma, norm, reading, inflection }) => [
        inflection,
        norm === lemma ? undefined : norm,
        reading,
      ]);
    },
    read({ words }, values) {
      for (const [index, word] of words.entries()) {
        const [inflection, norm = word.lemma, reading] = values[index];
        if (norm) word.norm = norm;
        if (reading) word.reading = reading;
        if (inflection) word.inflection = inflection;
      }
    },
  },
  switchLabel: "Readings",
};
