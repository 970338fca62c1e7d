import { MODALITIES } from "../../document/modality.js";
import type { LayerDeclaration } from "../declaration.js";
import { PREDICATE_COLUMNS, stemOf } from "./columns.js";

/** Predicates, with their frames and arguments. They are found from the tree or the tags, or else must be given. */
export const roles: LayerDeclaration<"roles", "roles", "added"> = {
  name: "roles",
  use: "added",
  needs: [],
  reads: ["words", "forms", "dependency"],
  spanFields: ["predicates"],
  sparesWords: true,
  given: ({ predicates }) =>
    predicates && { predicates: predicates.map(({ start, end }) => ({ start, end, frame: "", args: [] })) },
  task: { name: "roles", methods: { crf: async () => (await import("./crf.js")).crf } },
  schema(z) {
    const span = { start: z.int(), end: z.int() };
    const argument = z.object({
      role: z.string(),
      name: z.string().optional().describe("The role in words."),
      case: z.string().optional().describe("The surface case for the predicate as written. A topic is が or を."),
      ...span,
      head: z.object(span).optional().describe("The head of the phrase: a word, or a whole compound."),
    });
    const predicate = z.object({
      ...span,
      frame: z.string().describe("Empty if the predicate's sense is unknown."),
      frameName: z.string().optional(),
      negated: z.boolean().optional().describe("Its own auxiliaries deny it."),
      underNegation: z.boolean().optional().describe("It is what a denied predicate says or thinks."),
      modality: z.enum(MODALITIES).optional().describe("Absent from a plain statement."),
      args: z.array(argument),
      confidence: z.number().optional(),
    });
    return { sentence: { predicates: z.array(predicate).optional() }, named: { Predicate: predicate } };
  },
  misc: {
    keys: ["Modality"],
    partial: true,
    write({ words, predicates }) {
      if (!predicates) return undefined;
      const values = words.map((): string[] => []);
      for (const predicate of predicates) {
        if (predicate.modality) values[stemOf(predicate, words)] = [predicate.modality];
      }
      return values;
    },
  },
  columns: PREDICATE_COLUMNS,
  scorer: { extensions: ["jsonl", "json", "props"], load: async () => (await import("./scorer.js")).evalRoles },
  switchLabel: "Roles",
};
