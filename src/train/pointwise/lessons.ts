/** Text with its words, tags and sentence ends, in a form that is small enough to hold millions of. */
import type { Document, Sentence, Word } from "../../document/document.js";
import { labelIndex } from "../../encoders/label-set.js";
import { tagLabel } from "../../encoders/tag-label.js";
import { joinLayouts, type Layout, layOut, tightenMarks, tokensOf } from "../../segment/layout.js";

/** The fields of a word in `Lesson.words`. The words of a multiword token share its span. */
export const START = 0;
export const END = 1;
export const TAG = 2;
/** 1 if a sentence ends after the word and 0 if none does, or `IGNORED`. */
export const CLOSES = 3;
export const FIELDS = 4;

export interface Lesson {
  text: string;
  words: number[];
  /** The form of every word, if the text has a multiword token. */
  forms?: string[];
}

export type TagOf = (word: Word) => number;

/** Finds a word's tag among a model's, which may leave out features, or all but UPOS. */
export function tagFinder(tags: string[]): TagOf {
  const indexOf = labelIndex(tags);
  return (word) => {
    const exact = indexOf(tagLabel(word));
    if (exact >= 0) return exact;
    const featureless = indexOf(tagLabel({ ...word, feats: {} }));
    return featureless >= 0 ? featureless : indexOf(tagLabel({ ...word, xpos: undefined, feats: {} }));
  };
}

function lessonOf({ text, tokens }: Layout, sentences: Sentence[], tagOf: TagOf): Lesson {
  const closing = new Set(sentences.map(({ words }) => words[words.length - 1]));
  const words: number[] = [];
  for (const token of tokens) {
    for (const word of token.words) words.push(token.start, token.end, tagOf(word), Number(closing.has(word)));
  }
  if (words.length === FIELDS * tokens.length) return { text, words };
  return { text, words, forms: tokens.flatMap((token) => token.words.map(({ form }) => form)) };
}

/** What a model found in running text. */
export function lessonOfParse({ text, sentences }: Document, tagOf: TagOf): Lesson {
  return lessonOf({ text, tokens: sentences.flatMap(tokensOf) }, sentences, tagOf);
}

export interface Writing {
  spaced: boolean;
  /** The share of sentences that a space follows in running text. */
  spacedEnds: number;
  tagOf: TagOf;
}

const PASSAGE_SHARE = 0.4;
const TIGHTENED_SHARE = 0.6;

/** A treebank's sentences, some of them in pairs as running text. */
export function lessonsOfSentences(
  sentences: Sentence[],
  { spaced, spacedEnds, tagOf }: Writing,
  random: () => number,
): Lesson[] {
  const lessons: Lesson[] = [];
  for (let start = 0; start < sentences.length; ) {
    const some = sentences.slice(start, start + (random() < PASSAGE_SHARE ? 2 : 1));
    const layouts = some.map((sentence) => layOut(sentence, spaced));
    const written = spaced && random() < TIGHTENED_SHARE ? layouts.map(tightenMarks) : layouts;
    lessons.push(
      lessonOf(
        joinLayouts(written, () => (random() < spacedEnds ? " " : "")),
        some,
        tagOf,
      ),
    );
    start += some.length;
  }
  return lessons;
}
