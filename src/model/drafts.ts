/** What a caller gave, as a document for components to fill in. */
import type { Document, Sentence } from "../document/document.js";
import { KugiriError } from "../document/errors.js";
import { trimSpace } from "../document/white-space.js";
import { LINE_LIMIT, tooLong } from "../formats/line-limit.js";
import { unwrap } from "../formats/paragraphs.js";
import { moveSpans } from "../formats/spans.js";
import { fromWords } from "../formats/words.js";

export const TEXT_MODES = ["text", "paragraphs", "lines", "words"] as const;
export type TextMode = (typeof TEXT_MODES)[number];

export interface Draft {
  document: Document;
  givenWords: boolean;
  /** There is nothing to parse. */
  blank: boolean;
  finish: (document: Document) => Document;
}

export function draftOf(input: string | Document, mode: TextMode): Draft {
  const text = typeof input === "string" ? input : input?.text;
  if (typeof text !== "string") throw new KugiriError("bad-input", "Give a string, or a document with its text.");
  if (!TEXT_MODES.includes(mode)) {
    throw new KugiriError("bad-input", `There is no input mode "${mode}". Choose from: ${TEXT_MODES.join(", ")}.`);
  }
  if (text.length > LINE_LIMIT) throw tooLong("line", {});
  const blank = trimSpace(text) === "";
  const draft = (sentences: Sentence[]): Draft => ({
    document: { text, sentences },
    givenWords: sentences.some(({ words }) => words.length > 0),
    blank,
    finish: (document) => document,
  });
  if (typeof input !== "string") return draft(input.sentences?.map(withoutAnswers) ?? []);
  if (mode === "text" || blank) return draft([]);
  if (mode === "paragraphs") {
    const { text: unwrapped, restore } = unwrapBlocks(text);
    return { document: { text: unwrapped, sentences: [] }, givenWords: false, blank, finish: restore };
  }
  const lines = [...text.matchAll(/[^\n\r]+/g)].filter(([line]) => trimSpace(line));
  return draft(
    lines.map(({ 0: line, index }) => {
      const sentence = mode === "words" ? fromWords(line).sentences[0] : { start: 0, end: line.length, words: [] };
      return moveSpans(sentence, ({ start, end }) => ({ start: index + start, end: index + end }));
    }),
  );
}

/** A blank line forces a break, so its line ends are hidden from `unwrap` as paragraph separators. */
function unwrapBlocks(text: string): ReturnType<typeof unwrap> {
  const marked = text.replace(/\s+/g, (run) => (/\n.*\n|\r\r/s.test(run) ? "\u2029".repeat(run.length) : run));
  const unwrapped = unwrap(marked);
  return { text: unwrapped.text, restore: (document) => ({ ...unwrapped.restore(document), text }) };
}

/**
 * Keeps words, comments, MISC and the places of predicates, and XPOS for a method that reads tags; a tagger replaces
 * it. The enhanced graph goes with the old tree.
 */
function withoutAnswers({ start, end, words, multiwords, comments, predicates }: Sentence): Sentence {
  return {
    start,
    end,
    words: words.map(({ id, form, start, end, xpos, misc }) => ({
      id,
      form,
      start,
      end,
      feats: {},
      ...(xpos && { xpos }),
      ...(misc && { misc }),
    })),
    ...(multiwords && { multiwords: structuredClone(multiwords) }),
    ...(comments && { comments: [...comments] }),
    ...(predicates && { predicates: predicates.map(({ start, end }) => ({ start, end, frame: "", args: [] })) }),
  };
}
