/** What each method of roles needs to know of a sentence. */
import type { Sentence, Span, Word } from "../../document/document.js";
import { KugiriError } from "../../document/errors.js";
import { type WordRange, wordRanges } from "../../document/word-ranges.js";

/**
 * The most that a sentence's predicates times its characters may be. Each predicate may read the whole sentence, and
 * the roles formats write it again for each. Sentences found in running text stay below this.
 */
const MAX_WORK = 1_000_000;

export function checkWork({ words }: Sentence, predicates: number): void {
  const characters = words.reduce((sum, { form }) => sum + form.length, 0);
  if (predicates * characters <= MAX_WORK) return;
  const size = `The sentence has ${predicates} predicates and ${characters} characters`;
  const advice = "Split it, or parse it as plain text, in which kugiri finds the sentence ends.";
  throw new KugiriError("sentence-too-long", `${size}; for roles, their product is at most ${MAX_WORK}. ${advice}`);
}

export function spanOf(words: Word[], { first, last }: WordRange): Span {
  return { start: words[first].start, end: words[last].end };
}

/** The words of the predicates that the caller gave, if any. */
export function givenRanges({ words, predicates }: Sentence): WordRange[] | undefined {
  const ranges = predicates?.map(wordRanges(words));
  if (ranges?.some(({ first, last }) => last < first))
    throw new KugiriError("roles-span", "A given predicate covers no word.");
  return ranges;
}
