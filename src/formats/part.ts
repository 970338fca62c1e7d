/** Where some sentences stand in a document that is written a few sentences at a time. */
export interface Part {
  /** How many sentences came before them. */
  before: number;
  /** The offset of the sentence after them, if there is one. */
  next?: number;
}

/** The id of a document's sentence: the document's own for the first, then `id-2`, `id-3` and so on. */
export function sentenceId(id = "1", index = 0, part?: Part): string {
  const place = index + (part?.before ?? 0);
  return place === 0 ? id : `${id}-${place + 1}`;
}
