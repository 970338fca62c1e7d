/** Limits on a sentence whose edges the user fixed. */
import type { Sentence } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import type { CutText } from "./cut-text.js";

/** Counts white space and URLs too, which cost the network next to nothing. */
export const MAX_CHARACTERS = 100_000;
/** An encoder takes about 3.5 KB for each unit. */
export const MAX_UNITS = 15_000;
export const MAX_WORDS = 1500;

const ADVICE = "Split it, or parse it as plain text, in which kugiri finds the sentence ends.";

export function checkLength(count: number, limit: number, things: string, advice = ADVICE): void {
  if (count <= limit) return;
  throw new KugiriError("sentence-too-long", `The sentence has ${count} ${things}; the limit is ${limit}. ${advice}`);
}

export function checkSentence({ start, end, words }: Sentence, maxWords: number): void {
  checkLength(end - start, MAX_CHARACTERS, "characters");
  checkLength(words.length, maxWords, "words");
}

export function checkUnits({ units }: CutText): void {
  checkLength(units.length, MAX_UNITS, "characters or syllables");
}
