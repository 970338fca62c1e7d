/** What a predicate may be besides a plain statement. */
export const MODALITIES = [
  "obligation",
  "permission",
  "prohibition",
  "wish",
  "request",
  "question",
  "guess",
  "hearsay",
] as const;
export type Modality = (typeof MODALITIES)[number];
