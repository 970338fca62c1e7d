import { excerpt, KugiriError } from "./errors.js";

/** A word that stays whole, with the tags and lemma that it is to have. */
export interface DictionaryEntry {
  form: string;
  upos?: string;
  xpos?: string;
  lemma?: string;
  /** Applies the entry even where its edges are not plausible word boundaries. */
  force?: boolean;
}

export const UPOS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split(" ");
const LONGEST_FORM = 250;

function refuse(reason: string): never {
  throw new KugiriError("dictionary-entry", reason);
}

/** Refuses an entry that could match nothing, or that would make the output invalid. */
export function checkEntry({ form, upos, xpos = "", lemma = "" }: DictionaryEntry): void {
  if (!form?.trim()) refuse("The word is empty. Fill in its form, or delete the entry.");
  if (form.length > LONGEST_FORM) refuse(`${excerpt(form)} has over ${LONGEST_FORM} characters, the limit for a word.`);
  if (upos && !UPOS.includes(upos)) refuse(`${excerpt(upos)} is not a UPOS tag. Use one of ${UPOS.join(", ")}.`);
  if (xpos && /\s/.test(xpos)) refuse(`The xpos ${excerpt(xpos)} holds white space, which CoNLL-U forbids there.`);
  if (/\p{Cc}/u.test(form + xpos + lemma))
    refuse(`The entry for ${excerpt(form)} holds a tab, a line break or a control character. Remove it.`);
}
