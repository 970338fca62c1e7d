import type { Sentence, Span } from "../document/document.js";

/** Shares out the words of `whole` among `spans`, which start where it does, and numbers them anew. */
export function splitSentence({ words, multiwords = [] }: Sentence, spans: readonly Span[]): Sentence[] {
  let next = 0;
  let nextMultiword = 0;
  return spans.map(({ start, end }) => {
    const before = next;
    for (; next < words.length && words[next].start < end; next++) words[next].id -= before;
    const sentence: Sentence = { start, end, words: words.slice(before, next) };
    for (; nextMultiword < multiwords.length && multiwords[nextMultiword].last <= next; nextMultiword++) {
      const { first, last, form } = multiwords[nextMultiword];
      sentence.multiwords ??= [];
      sentence.multiwords.push({ first: first - before, last: last - before, form });
    }
    return sentence;
  });
}
