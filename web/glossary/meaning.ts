export type Meaning = readonly [english: string, japanese: string];

/** The meanings of one kind of label. */
export type Meanings = Readonly<Record<string, Meaning>>;

/** A label from a user's file can be any string, such as `constructor`. */
export function lookUp(meanings: Meanings, label: string): Meaning | undefined {
  return Object.hasOwn(meanings, label) ? meanings[label] : undefined;
}
