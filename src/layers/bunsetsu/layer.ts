import type { LayerDeclaration } from "../declaration.js";
import { groupBunsetsu } from "./bunsetsu.js";

/** Japanese phrasal units and their heads. It has no task: a parser learns it from a treebank that marks them. */
export const bunsetsu: LayerDeclaration<"bunsetsu", never, "added"> = {
  name: "bunsetsu",
  use: "added",
  needs: ["words", "dependency"],
  spanFields: ["bunsetsu"],
  // A borrowed parser grouped the words under its own tree, so each bunsetsu's head is found again in this sentence's.
  finish(sentence, copied) {
    if (!copied || !sentence.bunsetsu) return;
    const starts = new Set(sentence.bunsetsu.map(({ start }) => start));
    sentence.bunsetsu = groupBunsetsu(sentence.words, new Set(sentence.words.filter(({ start }) => starts.has(start))));
  },
  schema: (z) => ({
    sentence: { bunsetsu: z.array(z.object({ start: z.int(), end: z.int(), head: z.int() })).optional() },
  }),
  misc: {
    // As UD Japanese writes them. A position type would describe the treebank's bunsetsu, so it is left out.
    keys: ["BunsetuBILabel", "BunsetuPositionType"],
    write({ words, bunsetsu }) {
      if (!bunsetsu) return undefined;
      const starts = new Set(bunsetsu.map(({ start }) => start));
      return words.map(({ start }) => [starts.delete(start) ? "B" : "I"]);
    },
  },
  switchLabel: "Bunsetsu",
};
