/** For code that reads the text of a sentence: a sentence of a page, on its `prose` in place of the page's markup. */
import type { Document, Sentence, Span } from "../document/document.js";
import { tokensOf } from "../document/tokens.js";
import { countWhile } from "../document/word-ranges.js";
import { moveSpans } from "./spans.js";

/** The `prose` of the sentences as one text, a line for each. `restore` moves a parse of that back to the page. */
export function proseOf(page: Document): { document: Document; restore(document: Document): Document } {
  const inPage: Span[] = [];
  const inProse: Span[] = [];
  let text = "";
  for (const sentence of page.sentences) {
    const prose = sentence.prose ?? page.text.slice(sentence.start, sentence.end);
    if (text) text += "\n";
    let done = 0;
    for (const { form, words } of tokensOf(sentence)) {
      const start = Math.max(done, prose.indexOf(form, done));
      done = Math.min(prose.length, start + form.length);
      inPage.push(words[0]);
      inProse.push({ start: text.length + start, end: text.length + done });
    }
    text += prose;
  }
  const moved = ({ prose: _, ...sentence }: Sentence): Sentence => moveSpans(sentence, mover(inPage, inProse));
  const restored = (sentence: Sentence): Sentence => ({
    ...moveSpans(sentence, mover(inProse, inPage)),
    prose: text.slice(sentence.start, sentence.end),
  });
  return {
    document: { text, sentences: page.sentences.map(moved) },
    restore: ({ sentences }) => ({ text: page.text, markup: "html", sentences: sentences.map(restored) }),
  };
}

/** Moves each edge with the token that it lies in. `from` and `to` are the same tokens in two texts. */
function mover(from: Span[], to: Span[]): (span: Span) => Span {
  return ({ start, end }) => {
    const first = countWhile(from.length - 1, (index) => from[index].end <= start);
    const last = countWhile(from.length - 1, (index) => from[index].end < end);
    const within = (index: number, offset: number): number =>
      offset >= from[index].end
        ? to[index].end
        : Math.min(to[index].end, to[index].start + Math.max(0, offset - from[index].start));
    return from.length ? { start: within(first, start), end: within(last, end) } : { start: 0, end: 0 };
  };
}
