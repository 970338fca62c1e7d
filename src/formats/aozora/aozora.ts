/** Text in Aozora Bunko's notation, as the parser must see it and as a caller gets it back. */
import type { Document, Sentence, Span } from "../../document/document.js";
import { SPACE_RUNS } from "../../document/white-space.js";
import type { Unwrapped } from "../paragraphs.js";
import { proseOf } from "../prose.js";
import { moveSpans } from "../spans.js";
import { plainText } from "./markup.js";
import { bodiesOf } from "./notation.js";
import { withRuby } from "./readings.js";

/**
 * The body of a file, with no markup. `restore` gives words the readings of their ruby, and offsets into `original`.
 * Forms stay as they were parsed, so a span can hold ruby or a note that its form leaves out.
 */
export function fromAozora(original: string): Unwrapped {
  const { text, starts, ends, rubies } = plainText(original, bodiesOf(original));
  const move = ({ start, end }: Span): Span => {
    const from = start < text.length ? starts[start] : original.length;
    return { start: from, end: end > start ? ends[end - 1] : from };
  };
  const restored = (sentence: Sentence): Sentence =>
    moveSpans({ ...sentence, words: withRuby(sentence.words, rubies, text) }, move);
  return { text, restore: ({ sentences }) => ({ text: original, sentences: sentences.map(restored) }) };
}

/** Each sentence as a document of its own, for a writer that shows spans of text. Any markup is left out. */
export function sentencesApart({ text, sentences }: Document): Document[] {
  return sentences.map((sentence) => sentenceAlone(text, sentence));
}

function sentenceAlone(original: string, sentence: Sentence): Document {
  if (sentence.prose !== undefined) return proseOf({ text: original, sentences: [sentence] }).document;
  const text = original.slice(sentence.start, sentence.end);
  const alone = moveSpans(sentence, ({ start, end }) => ({ start: start - sentence.start, end: end - sentence.start }));
  const tight = (spaced: string): string => spaced.replace(SPACE_RUNS, "");
  const plain = /[《［｜／]/.test(text) ? plainText(text, [{ start: 0, end: text.length }]) : undefined;
  if (!plain || tight(plain.text) !== tight(alone.words.map(({ form }) => form).join("")))
    return { text, sentences: [alone] };
  const unitsBefore = new Int32Array(text.length + 1);
  for (let offset = 0, count = 0; offset <= text.length; offset++) {
    while (count < plain.text.length && plain.ends[count] <= offset) count++;
    unitsBefore[offset] = count;
  }
  const moved = moveSpans(alone, ({ start, end }) => ({ start: unitsBefore[start], end: unitsBefore[end] }));
  return { text: plain.text, sentences: [moved] };
}
