import type { ZodType } from "zod";
import type { Phrase } from "../../document/document.js";
import { limitDepth } from "../../document/phrases.js";
import type { LayerDeclaration } from "../declaration.js";

/** The phrase tree. Its leaves are its own, unless the user gave the words. */
export const phrases: LayerDeclaration<"phrases", "constituency", "added"> = {
  name: "phrases",
  use: "added",
  needs: ["words"],
  spanFields: ["phrase"],
  finish: ({ phrase }) => phrase && limitDepth(phrase),
  task: {
    name: "constituency",
    methods: {
      chart: async () => (await import("./chart/chart.js")).chart,
      "shift-reduce": async () => (await import("./shift-reduce/shift-reduce.js")).shiftReduce,
      seq2seq: async () => (await import("./seq2seq.js")).seq2seq,
    },
  },
  schema(z) {
    const phrase: ZodType<Phrase> = z.object({
      label: z.string(),
      start: z.int(),
      end: z.int(),
      get children() {
        return z.array(phrase);
      },
    });
    return { sentence: { phrase: phrase.optional() }, named: { Phrase: phrase } };
  },
  columns: false,
  scorer: { extensions: ["trees", "mrg", "psd"], load: async () => (await import("./scorer.js")).evalTrees },
  switchLabel: "Phrase tree",
};
