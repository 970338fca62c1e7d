/** A model cuts COVID-19, Node.js and 5G now one way and now another, so for terms they are cut by their spelling alone. */
import type { Word } from "../document/document.js";
import type { Dictionary } from "./dictionary.js";

/** In either width. Addresses, hashtags and C++ have other marks, and stay whole. */
const PLAIN = /^[A-Za-z\d.,&/\-Ａ-Ｚａ-ｚ０-９．，＆／－]+$/;
const LETTER = /[A-Za-z]/;
const PIECE = /([A-Za-z]+)|(\d+(?:[.,]\d+)*)|./g;

/** `run` is touching words. One that is already a piece stays as it is. */
function piecesOf(run: Word[]): Word[] {
  const text = run.map(({ form }) => form.normalize("NFKC")).join("");
  if (!LETTER.test(text)) return run;
  const byStart = new Map(run.map((word) => [word.start, word]));
  return Array.from(text.matchAll(PIECE), ({ 0: form, 1: letters, 2: figure, index }) => {
    const start = run[0].start + index;
    const end = start + form.length;
    const word = byStart.get(start);
    if (word?.end === end) return word;
    const upos = letters ? "NOUN" : figure ? "NUM" : "PUNCT";
    return { id: 0, form, start, end, upos, lemma: form, norm: figure?.replaceAll(",", ""), feats: {} };
  });
}

/** The words, with each stretch of Latin letters, figures and marks cut wherever one of these meets another. */
export function withLatinPieces(words: readonly Word[], dictionary?: Dictionary): Word[] {
  const isPlain = ({ form }: Word): boolean => PLAIN.test(form) && !dictionary?.has(form);
  const cut: Word[] = [];
  for (let first = 0, end = 1; first < words.length; first = end++) {
    if (!isPlain(words[first])) {
      cut.push(words[first]);
      continue;
    }
    while (end < words.length && words[end].start === words[end - 1].end && isPlain(words[end])) end++;
    for (const piece of piecesOf(words.slice(first, end))) cut.push(piece);
  }
  return cut;
}
