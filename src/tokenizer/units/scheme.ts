import { z } from "zod";

/** How a model cuts text into units. Plain data, kept in `model.json`. */
export const unitSchemeSchema = z.strictObject({
  kind: z.string(),
  /** Classes of characters, between spaces. Each member takes the first as its key. */
  variants: z.string().optional(),
  syllables: z.array(z.tuple([z.string(), z.number().positive()])).optional(),
  pairs: z.array(z.string()).optional(),
});
export type UnitScheme = z.infer<typeof unitSchemeSchema>;
