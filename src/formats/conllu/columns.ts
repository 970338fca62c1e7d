import type { Sentence, Word } from "../../document/document.js";
import { type Token, tokensOf } from "../../document/tokens.js";
import { isUnspacedWrap, LINE_BREAK_RUNS, SPACE_RUNS, singleSpaced } from "../../document/white-space.js";
import { spaceIn } from "../aozora/notation.js";
import { joined, withoutKeys } from "./misc.js";
import { commentValue } from "./sentence.js";
import { escapeMisc, GAP_KEYS, spacingItems } from "./spacing.js";

/** Text that needs no change to stand in a column: printable ASCII, precomposed kana, common Han and wide forms. */
const SAFE = /^[!-~\u3001-\u3029\u3041-\u3096\u30a1-\u30ff\u4e00-\u9fff\uff01-\uff5e]+$/;
/** The validator takes U+001C to U+001F for white space and U+FFFD for a broken byte; UTF-8 has no lone surrogates. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const FORBIDDEN = /[\x1c-\x1f\ufffd\p{Cs}]/gu;
/** The printer's mark for a character that cannot be set. */
const GETA = "〓";

function columnValue(text: string): string {
  return SAFE.test(text) ? text : singleSpaced(text).replace(FORBIDDEN, GETA).normalize("NFC") || "_";
}

/** The MISC value that keeps a form which had to be written otherwise. */
export function originalOf(form: string, written: string): string {
  return form === written ? "_" : `Original=${escapeMisc(form)}`;
}

/** `sentence`, with the `sent_id` and `text` comments that it lacks. */
export function withComments(sentence: Sentence, id: string, text: string): Sentence {
  const comments = sentence.comments?.slice() ?? [];
  if (commentValue(sentence, "sent_id") === undefined) {
    comments.push(`# sent_id = ${columnValue(id).replace(/[\p{White_Space}/]/gu, "_")}`);
  }
  if (commentValue(sentence, "text") === undefined) {
    comments.push(`# text = ${text.replace(LINE_BREAK_RUNS, " ")}`);
  }
  return { ...sentence, comments };
}

export interface Setting {
  id: string;
  /** The text of the whole document. */
  text: string;
  /** The white space before the sentence that no earlier sentence accounts for. */
  before: string;
  /** The white space after the sentence. */
  after: string;
}

/** A parsed sentence as CoNLL-U requires it: valid forms and lemmas, spacing in MISC, `sent_id` and `text`. */
export function fillColumns(sentence: Sentence, { id, text, before, after }: Setting): Sentence {
  const tokens = tokensOf(sentence);
  const forms = tokens.map(({ form, multiword }) => columnValue(multiword ? form.replace(SPACE_RUNS, "") : form));
  const words: Word[] = [];
  const multiwords: Sentence["multiwords"] = [];
  let line = "";
  let leading = spaceIn(before);
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const form = forms[index];
    const last = index === tokens.length - 1;
    const spacing = last
      ? spacingOf(spaceIn(after))
      : spacingBetween(token, tokens[index + 1], text, mayCompose(form, forms[index + 1]));
    line += last ? form : form + spacing.written;
    let misc = form === token.form ? spacing.misc : joined(originalOf(token.form, form), spacing.misc);
    if (leading !== "") misc = joined(misc, spacingItems("Before", leading));
    leading = spacing.wrap ?? "";
    misc = withOwn(token.misc, misc);
    if (!token.multiword) words.push(fillWord(token.words[0], form, misc));
    else {
      multiwords.push({ ...token.multiword, form, misc });
      for (const word of token.words) {
        const inner = columnValue(word.form);
        words.push(fillWord(word, inner, withOwn(word.misc, originalOf(word.form, inner))));
      }
    }
  }
  return withComments({ ...sentence, words, multiwords }, id, line);
}

const SPACING_KEYS = ["SpaceAfter", "CorrectSpaceAfter", ...GAP_KEYS];

/** What a program put in MISC stays, but the text decides the spacing and the original form. */
function withOwn(own: string | undefined, worked: string): string {
  if (!own) return worked;
  return joined(
    withoutKeys(own, worked.startsWith("Original=") ? [...SPACING_KEYS, "Original"] : SPACING_KEYS),
    worked,
  );
}

function fillWord(word: Word, form: string, misc: string): Word {
  const { id, start, end, upos, xpos, head, deprel, deps } = word;
  const lemma = word.lemma === form ? form : word.lemma && columnValue(word.lemma);
  return { id, form, start, end, lemma, upos, xpos, feats: sorted(word.feats), head, deprel, deps, misc };
}

function sorted(feats: Word["feats"]): Word["feats"] {
  if (Object.keys(feats).length < 2) return feats;
  const order = (feature: string[]): string => feature.join("=").toLowerCase();
  return Object.fromEntries(Object.entries(feats).sort((a, b) => (order(a) < order(b) ? -1 : 1)));
}

/** Whether NFC could join or reorder characters across the edge between two forms that are each in NFC. */
function mayCompose(left: string, right: string): boolean {
  if (SAFE.test(right)) return false;
  return (left + right).normalize("NFC") !== left + right || /^\p{M}/u.test(right);
}

interface Spacing {
  /** What stands for the gap in `# text`. */
  written: string;
  misc: string;
  /** A line wrap that `# text` leaves out. UD forbids `SpacesAfter` beside `SpaceAfter=No`, so the next token takes it. */
  wrap?: string;
}

const TIGHT: Spacing = { written: "", misc: "SpaceAfter=No" };

function spacingOf(gap: string): Spacing {
  if (gap === "") return TIGHT;
  if (gap === " ") return { written: " ", misc: "_" };
  return { written: gap.normalize("NFC"), misc: spacingItems("After", gap) };
}

function spacingBetween(token: Token, next: Token, text: string, composes: boolean): Spacing {
  const start = token.words[0].end;
  const end = next.words[0].start;
  const gap = start === end ? "" : spaceIn(text.slice(start, end));
  if (gap === "") return composes ? { written: " ", misc: "CorrectSpaceAfter=No" } : TIGHT;
  return composes || !isUnspacedWrap(text, start, end) ? spacingOf(gap) : { ...TIGHT, wrap: gap };
}
