import type { Document, Sentence, Word } from "../document/document.js";

/** How a word is to be written. A word whose `form` is empty is left out. */
export interface Spelling {
  form: string;
  spaceBefore: boolean;
}

export function spellingsOf(words: Word[]): Spelling[] {
  return words.map(({ form, start }, index) => ({ form, spaceBefore: index > 0 && start > words[index - 1].end }));
}

/** The sentence with a new text. A word that changes loses its lemma. The dependents of one that is left out pass to its head. */
export function respelt({ words }: Sentence, spellings: Spelling[]): Document {
  const kept = words.filter((_, index) => spellings[index].form);
  const ids = new Map(kept.map(({ id }, index) => [id, index + 1]));
  const headOf = ({ head }: Word): number | undefined => (head ? (ids.get(head) ?? headOf(words[head - 1])) : head);
  let text = "";
  const written = kept.map((word, index) => {
    const { form, spaceBefore } = spellings[word.id - 1];
    text += index > 0 && spaceBefore ? ` ${form}` : form;
    const place = { id: index + 1, start: text.length - form.length, end: text.length };
    return { ...word, ...place, form, lemma: form === word.form ? word.lemma : undefined, head: headOf(word) };
  });
  return { text, sentences: [{ start: 0, end: text.length, words: written }] };
}
