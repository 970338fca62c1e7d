/** What a table says of a predicate, besides its own fields. */
import type { Argument, Document, Predicate, Span, Word } from "../../document/document.js";
import { wordRanges } from "../../document/word-ranges.js";

type Column = (predicate: Predicate, sentence: Document) => string | undefined;

const FUNCTION_TAGS = ["ADP", "AUX", "PART", "PUNCT", "SCONJ"];

/** The index of a predicate's last word before its auxiliaries. */
export function stemOf(predicate: Predicate, words: Word[]): number {
  const { first, last } = wordRanges(words)(predicate);
  let stem = first;
  const inflects = (): boolean => words[stem].upos === "VERB" || words[stem].upos === "ADJ";
  while (stem < last && !inflects() && !FUNCTION_TAGS.includes(words[stem + 1].upos ?? "")) stem++;
  return stem;
}

/** The predicate without its auxiliaries: 高くなかった gives 高い. */
function lemma(predicate: Predicate, { text, sentences: [{ words }] }: Document): string | undefined {
  const stem = words.at(stemOf(predicate, words));
  return stem && text.slice(predicate.start, stem.start) + (stem.lemma ?? stem.form);
}

/** The text of a part of each argument that has the case `name`. */
function ofCase(name: string, part: (argument: Argument) => Span | undefined): Column {
  return ({ args }, { text }) =>
    args
      .flatMap((argument) => (argument.case === name && part(argument)) || [])
      .map(({ start, end }) => text.slice(start, end))
      .join(" | ");
}

export const PREDICATE_COLUMNS: Record<string, Column> = {
  lemma,
  subject: ofCase("が", (argument) => argument),
  subjectHead: ofCase("が", ({ head }) => head),
  object: ofCase("を", (argument) => argument),
  objectHead: ofCase("を", ({ head }) => head),
  args: ({ args }, { text }) => args.map(({ role, start, end }) => `${role}=${text.slice(start, end)}`).join(" | "),
};
