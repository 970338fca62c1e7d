import type { Sentence } from "../document/document.js";
import { isUnspacedWrap } from "../document/white-space.js";
import { sentencesApart } from "../formats/aozora/aozora.js";

/** A sentence whose words stand as they did when it was parsed: no markup or line wrap lies between two neighbours. */
export function asProse(original: string, given: Sentence): Sentence {
  const isPlain = given.words.every(({ start }, index, words) => {
    const gap = index && start - words[index - 1].end;
    return gap <= 0 || (gap === 1 && original[start - 1] === " ");
  });
  if (isPlain) return given;
  const [{ text, sentences }] = sentencesApart({ text: original, sentences: [given] });
  const words = sentences[0].words.map((word, index, all) => {
    const end = all[index - 1]?.end ?? word.start;
    if (!/[\n\r]/.test(text.slice(end, word.start))) return word;
    return { ...word, start: isUnspacedWrap(text, end, word.start) ? end : end + 1 };
  });
  return { ...sentences[0], words };
}
