/** What a caller gave, as a document for components to fill in. */
import type { Document, Sentence } from "../document/document.js";
import { excerpt, KugiriError } from "../document/errors.js";
import { treeProblem } from "../document/heads.js";
import { trimSpace } from "../document/white-space.js";
import { fromAozora } from "../formats/aozora/aozora.js";
import { withoutKeys } from "../formats/conllu/misc.js";
import { isPage, pageOf } from "../formats/html/pages.js";
import { LINE_LIMIT, tooLong } from "../formats/line-limit.js";
import { unwrap } from "../formats/paragraphs.js";
import { proseOf } from "../formats/prose.js";
import { moveSpans } from "../formats/spans.js";
import { fromWords } from "../formats/words.js";
import { DECLARATIONS, declarationOf, type Layer } from "../layers/layers.js";
import { checkMarks } from "../tokenizer/units/mark-limit.js";

export const TEXT_MODES = ["text", "paragraphs", "lines", "words", "aozora", "html"] as const;
export type TextMode = (typeof TEXT_MODES)[number];

export interface Draft {
  document: Document;
  givenWords: boolean;
  /** There is nothing to parse. */
  blank: boolean;
  finish: (document: Document) => Document;
}

/** `layers` are those that are about to run. */
export function draftOf(input: string | Document, mode: TextMode, layers: readonly Layer[]): Draft {
  const text = typeof input === "string" ? input : input.text;
  if (!TEXT_MODES.includes(mode)) {
    throw new KugiriError("bad-input", `There is no input mode "${mode}". Choose from: ${TEXT_MODES.join(", ")}.`);
  }
  if (text.length > LINE_LIMIT) throw tooLong("line", {});
  if (typeof input !== "string" && isPage(input)) return onProse(input, (prose) => draftOf(prose, "text", layers));
  checkAllMarks(input);
  const blank = trimSpace(text) === "";
  const draft = (sentences: Sentence[]): Draft => ({
    document: { text, sentences },
    givenWords: sentences.some(({ words }) => words.length > 0),
    blank,
    finish: (document) => document,
  });
  if (typeof input !== "string") return draft(input.sentences?.map((each) => withoutAnswers(each, layers)) ?? []);
  if (mode === "text" || (blank && mode !== "html")) return draft([]);
  if (mode === "paragraphs" || mode === "aozora" || mode === "html") {
    const { text: plain, restore } = { paragraphs: unwrapBlocks, aozora: fromAozora, html: pageOf }[mode](text);
    checkMarks(plain);
    return { document: { text: plain, sentences: [] }, givenWords: false, blank: !trimSpace(plain), finish: restore };
  }
  const lines = [...text.matchAll(/[^\n\r]+/g)].filter(([line]) => trimSpace(line));
  return draft(
    lines.map(({ 0: line, index }) => {
      const sentence = mode === "words" ? fromWords(line).sentences[0] : { start: 0, end: line.length, words: [] };
      return moveSpans(sentence, ({ start, end }) => ({ start: index + start, end: index + end }));
    }),
  );
}

/** A copy of a document that keeps all that it has. Each sentence with words must be a tree. */
export function draftWithTree(input: string | Document): Draft {
  if (typeof input === "string") {
    throw new KugiriError("bad-input", "A text has no tree to keep. Give a document, such as one read from CoNLL-U.");
  }
  if (isPage(input)) return onProse(input, draftWithTree);
  const { text, sentences = [] } = input;
  checkAllMarks(input);
  const advice = "Mend it, or let kugiri parse the words again.";
  if (!sentences.length && trimSpace(text)) {
    throw new KugiriError("no-tree", `${excerpt(text)} has no sentences, and so no tree to keep. ${advice}`);
  }
  for (const { start, end, words } of sentences) {
    const problem = (words.length > 0 || start < end) && treeProblem(words);
    if (!problem) continue;
    throw new KugiriError("no-tree", `The sentence ${excerpt(text.slice(start, end))} ${problem.reason} ${advice}`);
  }
  const copies = sentences.map((sentence) => {
    const copy = moveSpans(sentence, (span) => span, DECLARATIONS);
    for (const word of copy.words) word.feats = { ...word.feats };
    for (const field of ["multiwords", "comments", "emptyNodes"] as const) {
      if (sentence[field]) Object.assign(copy, { [field]: structuredClone(sentence[field]) });
    }
    return copy;
  });
  const blank = copies.every(({ words }) => words.length === 0);
  return { document: { text, sentences: copies }, givenWords: true, blank, finish: (document) => document };
}

/** A page's words are parsed again without its markup. */
function onProse(page: Document, draft: (prose: Document) => Draft): Draft {
  const { document, restore } = proseOf(page);
  return { ...draft(document), finish: restore };
}

function checkAllMarks(input: string | Document): void {
  checkMarks(typeof input === "string" ? input : input.text);
  if (typeof input === "string") return;
  for (const { words } of input.sentences ?? []) for (const { form } of words) checkMarks(form);
}

/** A blank line forces a break, so its line ends are hidden from `unwrap` as paragraph separators. */
function unwrapBlocks(text: string): ReturnType<typeof unwrap> {
  const marked = text.replace(/\s+/g, (run) => (/\n.*\n|\r\r/s.test(run) ? "\u2029".repeat(run.length) : run));
  const unwrapped = unwrap(marked);
  return { text: unwrapped.text, restore: (document) => ({ ...unwrapped.restore(document), text }) };
}

/**
 * Keeps words, comments, what each layer counts as given, and XPOS for a method that reads tags; a tagger replaces it.
 * MISC stays, but for old values of the fields that `layers` will write. The enhanced graph goes with the old tree.
 */
function withoutAnswers(sentence: Sentence, layers: readonly Layer[]): Sentence {
  const { start, end, words, multiwords, comments } = sentence;
  const places = layers.map((layer) => declarationOf(layer).misc);
  const outdated = places.flatMap((place) => (place?.read ? place.keys : []));
  const draft = {
    start,
    end,
    words: words.map(({ id, form, start, end, xpos, misc }) => ({
      id,
      form,
      start,
      end,
      feats: {},
      ...(xpos && { xpos }),
      ...(misc && { misc: withoutKeys(misc, outdated) }),
    })),
    ...(multiwords && { multiwords: structuredClone(multiwords) }),
    ...(comments && { comments: [...comments] }),
  };
  return Object.assign(draft, ...DECLARATIONS.map(({ given }) => given?.(sentence)));
}
