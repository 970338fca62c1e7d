import type { LayerDeclaration } from "../declaration.js";
import { spanLayer } from "../spans/span-layer.js";

/** Names, dates and amounts. */
export const entities: LayerDeclaration<"entities", "entities", "added"> = {
  ...spanLayer({
    name: "entities",
    miscKey: "NE",
    task: { name: "entities", methods: { tagger: async () => (await import("./tagger.js")).tagger } },
    switchLabel: "Entities",
  }),
  sparesWords: true,
  schema(z) {
    const value = z.string().or(z.number()).optional();
    const entity = z.object({ start: z.int(), end: z.int(), label: z.string(), value });
    return { sentence: { entities: z.array(entity).optional() }, named: { Entity: entity } };
  },
};
