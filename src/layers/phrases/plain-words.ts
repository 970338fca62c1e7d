/** Words for the methods that cannot find their own. */
import type { Document, Phrase, Sentence, Word } from "../../document/document.js";
import { NO_TAG } from "../../document/phrases.js";
import { LINES } from "../../document/white-space.js";
import { checkLength, MAX_WORDS } from "../../segment/limits.js";

/** `Intl.Segmenter` takes quadratic time. */
const MAX_CHARACTERS = 20_000;
const ADVICE = "This model finds no sentence ends, so give it one sentence a line.";

/** Every sentence that has words. Raw text is one sentence a line, cut by Unicode's rules for word boundaries. */
export function wordedSentences(documents: Document[]): Sentence[] {
  return documents.flatMap((document) => {
    const { text, sentences } = document;
    if (!sentences.length) {
      for (const { 0: line, index } of text.matchAll(LINES)) {
        if (/\P{White_Space}/u.test(line)) sentences.push({ start: index, end: index + line.length, words: [] });
      }
    }
    for (const sentence of sentences) {
      if (!sentence.words.length) cut(text, sentence);
      checkLength(sentence.words.length, MAX_WORDS, "words", ADVICE);
    }
    return sentences.filter(({ words }) => words.length);
  });
}

function cut(text: string, sentence: Sentence): void {
  const { start: offset, end, words } = sentence;
  checkLength(end - offset, MAX_CHARACTERS, "characters", ADVICE);
  for (const { segment, index } of new Intl.Segmenter("und", { granularity: "word" }).segment(
    text.slice(offset, end),
  )) {
    for (const { 0: form, index: inner } of segment.matchAll(/\P{White_Space}+/gu)) {
      const start = offset + index + inner;
      words.push({ id: words.length + 1, form, start, end: start + form.length, feats: {} });
    }
    if (words.length > MAX_WORDS) break;
  }
  if (words.length) Object.assign(sentence, { start: words[0].start, end: words[words.length - 1].end });
}

/** A leaf has its word's tag only if the model was given it. */
export function leavesOf(words: Word[], tags: boolean): Phrase[] {
  return words.map(({ start, end, xpos = NO_TAG }) => ({ label: tags ? xpos : NO_TAG, start, end, children: [] }));
}
