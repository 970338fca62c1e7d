import type { Span } from "./document.js";

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}。、]/u;
const CLINGS_LEFT = /^(?:[.,;:!?%)\]}”]|n['’]t|['’](?:s|m|d|re|ve|ll))$/i;
const CLINGS_RIGHT = /^[([{“$]$/;

/** Whether at least a third of the words are in a script that puts no space between words. */
export function isUnspaced(forms: string[]): boolean {
  return 3 * forms.filter((form) => UNSPACED.test(form)).length >= forms.length;
}

/**
 * Writes a treebank's words as their author probably did, since bracketed trees keep no spacing. Unspaced scripts get
 * a space only between two words in Latin letters or digits; others get none before a closing mark or a clitic.
 */
export function runningText(forms: string[]): { text: string; spans: Span[] } {
  const unspaced = isUnspaced(forms);
  let text = "";
  const spans = forms.map((form, index) => {
    const before = forms[index - 1];
    if (index > 0) {
      const apart = /\w\w/.test(before.slice(-1) + form[0]);
      if (unspaced ? apart : !CLINGS_LEFT.test(form) && !CLINGS_RIGHT.test(before)) text += " ";
    }
    text += form;
    return { start: text.length - form.length, end: text.length };
  });
  return { text, spans };
}
