import type { Sentence, Span, Word } from "../document/document.js";
import { tokensOf as writtenTokens } from "../document/tokens.js";
import type { Units } from "../tokenizer/units/unit.js";

/** A stretch of text that is one word, or the several words of a multiword token. */
export interface Token extends Span {
  words: Word[];
}

/** A sentence whose words are known, as the network reads it. Offsets count in its own `text`. */
export interface Layout {
  text: string;
  tokens: Token[];
}

/** The units from `first` to `last`, both included. */
export interface UnitRange {
  first: number;
  last: number;
}

/** The tokens of a sentence, at their places in its document. */
export function tokensOf(sentence: Sentence): (Token & { form: string })[] {
  return writtenTokens(sentence).map(({ form, words }) => ({ form, words, start: words[0].start, end: words[0].end }));
}

/**
 * Writes out given words. In a language that is not `spaced`, spaces between every two words can only be separators,
 * so they are left out, except between two words in Latin letters or digits.
 */
export function layOut(sentence: Sentence, spaced: boolean): Layout {
  const given = tokensOf(sentence);
  const gaps = given.map((token, index) => index > 0 && token.start > given[index - 1].end);
  const separated = !spaced && gaps.slice(1).every(Boolean);
  let text = "";
  const tokens = given.map(({ form, words }, index) => {
    if (gaps[index] && (!separated || (/\w$/.test(given[index - 1].form) && /^\w/.test(form)))) text += " ";
    const start = text.length;
    text += /\P{White_Space}/u.test(form) ? form : "_";
    return { start, end: text.length, words };
  });
  return { text, tokens };
}

const CLOSING = /^[\p{Pe}\p{Pf}\p{Terminal_Punctuation}…%]+$/u;
const OPENING = /^[\p{Ps}\p{Pi}]+$/u;

/**
 * A sentence with a space between every two tokens, as people write it: no space before a closing mark or after an
 * opening one. Straight quotes open and close in turn. Any other sentence is left as it is.
 */
export function tightenMarks(layout: Layout): Layout {
  if (layout.tokens.some(({ start }, index) => start === layout.tokens[index - 1]?.end)) return layout;
  let [text, quoted, opened] = ["", false, true];
  const tokens = layout.tokens.map(({ start, end, words }) => {
    const form = layout.text.slice(start, end);
    const quote = form === '"';
    if (quote) quoted = !quoted;
    if (!opened && !(quote ? !quoted : CLOSING.test(form))) text += " ";
    opened = quote ? quoted : OPENING.test(form);
    text += form;
    return { start: text.length - form.length, end: text.length, words };
  });
  return { text, tokens };
}

/** Consecutive sentences as running text, each after its `gap`. */
export function joinLayouts(layouts: Layout[], gap: () => string): Layout {
  const joined: Layout = { text: "", tokens: [] };
  for (const { text, tokens } of layouts) {
    if (joined.text) joined.text += gap();
    const offset = joined.text.length;
    for (const token of tokens) joined.tokens.push({ ...token, start: token.start + offset, end: token.end + offset });
    joined.text += text;
  }
  return joined;
}

/** The units that each span overlaps, or else the nearest one. Where a unit crosses an edge, two spans share it. */
export function unitRanges(spans: Span[], units: Units): UnitRange[] {
  let first = 0;
  return spans.map(({ start, end }) => {
    while (first < units.length - 1 && units.ends[first] <= start) first++;
    let last = first;
    while (last < units.length - 1 && units.starts[last + 1] < end) last++;
    return { first, last };
  });
}
