/** Rewrites edited text in the ways that people type it, and keeps its labels. A language chooses the ways. */
import type { Document, Sentence, Word } from "../document/document.js";
import { wordStandIn } from "../segment/shapes/stand-ins.js";
import { wholeSpans } from "../segment/shapes/whole-spans.js";
import { respelt, type Spelling, spellingsOf } from "./respelling.js";

export type Variation = (words: Word[], spellings: Spelling[], random: () => number) => void;

interface Ways {
  /** Each variation, after the share of sentences that get it. */
  variations: [number, Variation][];
  /** Mends the spellings of every sentence first. */
  tidy?: (sentence: Sentence, spellings: Spelling[]) => void;
}

const LATIN_START = /^[A-Za-z0-9]/;
const LATIN_END = /[A-Za-z0-9]$/;
const LETTER = /^[\p{L}\p{N}]/u;

export const spaceAroundLatin: Variation = (words, spellings) => {
  for (let index = 1; index < words.length; index++) {
    const [left, right] = [spellings[index - 1].form, spellings[index].form];
    if (LATIN_END.test(left) !== LATIN_START.test(right) && LETTER.test(left) && LETTER.test(right)) {
      spellings[index].spaceBefore = true;
    }
  }
};

/** Spells each figure and address as the network reads it, and leaves out emoji, which it never sees. */
function asNetworkReads(text: string, { words }: Sentence, spellings: Spelling[]): void {
  for (const span of wholeSpans(text).reverse()) {
    const covered = words.filter(({ start, end }) => start < span.end && end > span.start);
    if (!covered.length) continue;
    const [first, last] = [covered[0], covered[covered.length - 1]];
    const top = covered.findLast(({ head = 0 }) => head < first.id || head > last.id) ?? last;
    const hidden = span.kind === "emoji" || span.kind === "face";
    const standIn = hidden ? "" : wordStandIn(span.kind);
    const form =
      text.slice(first.start, span.start) + standIn + spellings[last.id - 1].form.slice(span.end - last.start);
    const { spaceBefore } = spellings[first.id - 1];
    for (const { id } of covered) spellings[id - 1] = { form: id === top.id ? form : "", spaceBefore };
  }
}

export async function* varied(
  documents: AsyncIterable<Document>,
  random: () => number,
  { variations, tidy }: Ways,
): AsyncGenerator<Document> {
  for await (const { text, sentences } of documents) {
    for (const written of sentences) {
      const plain = spellingsOf(written.words);
      asNetworkReads(text, written, plain);
      tidy?.(written, plain);
      const [sentence] = respelt(written, plain).sentences;
      if (!sentence.words.length) continue;
      const spellings = spellingsOf(sentence.words);
      for (const [share, vary] of variations) if (random() < share) vary(sentence.words, spellings, random);
      yield respelt(sentence, spellings);
    }
  }
}
