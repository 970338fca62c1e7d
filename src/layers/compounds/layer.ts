import { wordRanges } from "../../document/word-ranges.js";
import { spansOfTags, tagsOfSpans } from "../../formats/labelled-spans/tags.js";
import type { LayerDeclaration } from "../declaration.js";
import { compoundOf } from "./compound.js";

/** Nouns of several words. Rules find them in the tree, so every model that parses has them. */
export const compounds: LayerDeclaration<"compounds", never, "added"> = {
  name: "compounds",
  use: "added",
  needs: ["words", "dependency"],
  reads: ["forms"],
  spanFields: ["compounds"],
  sparesWords: true,
  derived: {
    from: "dependency",
    async open(language) {
      const rules = (await language.nounRules()) ?? (await import("./universal.js")).universalNounRules;
      return (sentence) => {
        sentence.compounds = rules.compounds(sentence.words).map((range) => compoundOf(sentence.words, range));
      };
    },
  },
  schema(z) {
    const compound = z.object({
      start: z.int(),
      end: z.int(),
      norm: z.string().describe("The normal forms of its words, joined."),
      reading: z.string().optional().describe("The readings of its words, joined."),
    });
    return { sentence: { compounds: z.array(compound).optional() }, named: { Compound: compound } };
  },
  misc: {
    // B on a compound's first word, and I on its others.
    keys: ["Compound"],
    write({ words, compounds }) {
      const spans = compounds?.map(({ start, end }) => ({ start, end, label: "" }));
      return spans && tagsOfSpans(words, spans).map((tag) => (tag ? [tag[0]] : []));
    },
    read(sentence, values) {
      const { words } = sentence;
      const tags = values.map(([value]) => `${value}-noun`);
      const ranges = spansOfTags(words, tags).map(wordRanges(words));
      // Some treebanks have a key of this name, with other values.
      if (ranges.length) sentence.compounds = ranges.map((range) => compoundOf(words, range));
    },
  },
  switchLabel: "Compounds",
};
