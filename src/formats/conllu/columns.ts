import type { Multiword, Sentence, Word } from "../../document/document.js";
import { isUnspacedWrap, LINE_BREAK_RUNS, SPACE_RUNS, singleSpaced } from "../../document/white-space.js";
import { memoize } from "../../memory/memoize.js";
import { spaceIn } from "../aozora/notation.js";
import { joined, withoutKeys } from "./misc.js";
import { commentValue } from "./sentence.js";
import { escapeMisc, GAP_KEYS, spacingItems } from "./spacing.js";

/**
 * Characters that need no change to stand in a column, and that NFC joins to nothing before them: printable ASCII,
 * precomposed Latin letters and kana, Thai letters, common signs and Han, and wide forms.
 */
const SAFE = new Uint8Array(0x10000);
for (const range of "!~ \u00a1\u024f \u0e01\u0e30 \u0e40\u0e46 \u1ea0\u1eff \u2010\u2027 \u3001\u3029 \u3041\u3096 \u30a1\u30ff \u4e00\u9fff \uff01\uff5e".split(
  " ",
)) {
  SAFE.fill(1, range.charCodeAt(0), range.charCodeAt(1) + 1);
}
/** The validator takes U+001C to U+001F for white space and U+FFFD for a broken byte; UTF-8 has no lone surrogates. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const FORBIDDEN = /[\x1c-\x1f\ufffd\p{Cs}]/gu;
/** The printer's mark for a character that cannot be set. */
const GETA = "〓";

const mended = memoize((text) => singleSpaced(text).replace(FORBIDDEN, GETA).normalize("NFC") || "_");

function columnValue(text: string): string {
  for (let at = 0; at < text.length; at++) if (!SAFE[text.charCodeAt(at)]) return mended(text);
  return text || "_";
}

/** The MISC value that keeps a form which had to be written otherwise. */
export function originalOf(form: string, written: string): string {
  return form === written ? "_" : `Original=${escapeMisc(form)}`;
}

/** The comments of `sentence`, with the `sent_id` and `text` that they lack. */
export function requiredComments(sentence: Sentence, id: string, text: string): string[] {
  const comments = sentence.comments?.slice() ?? [];
  if (commentValue(sentence, "sent_id") === undefined) {
    comments.push(`# sent_id = ${columnValue(id).replace(/[\p{White_Space}/]/gu, "_")}`);
  }
  if (commentValue(sentence, "text") === undefined) {
    comments.push(`# text = ${text.replace(LINE_BREAK_RUNS, " ")}`);
  }
  return comments;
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

/** What is written for a sentence where that may differ from its fields. The last four have an item for each word. */
export interface Columns {
  comments: string[];
  multiwords: Multiword[];
  forms: string[];
  lemmas: (string | undefined)[];
  feats: Word["feats"][];
  /** Without the layers. */
  miscs: string[];
}

/** The columns of a sentence that was read from CoNLL-U. */
export function ownColumns({ words, comments = [], multiwords = [] }: Sentence): Columns {
  return {
    comments,
    multiwords,
    forms: words.map(({ form }) => form),
    lemmas: words.map(({ lemma }) => lemma),
    feats: words.map(({ feats }) => feats),
    miscs: words.map(({ misc }) => misc || "_"),
  };
}

/** A parsed sentence as CoNLL-U requires it: valid forms and lemmas, spacing in MISC, `sent_id` and `text`. */
export function validColumns(sentence: Sentence, { id, text, before, after }: Setting): Columns {
  const { words, multiwords = [] } = sentence;
  const columns: Columns = { comments: [], multiwords: [], forms: [], lemmas: [], feats: [], miscs: [] };
  const multiwordAt = (index: number): Multiword | undefined => {
    const place = columns.multiwords.length;
    return place < multiwords.length && multiwords[place].first === words[index].id ? multiwords[place] : undefined;
  };
  const formAt = (index: number): string =>
    columnValue(multiwordAt(index)?.form.replace(SPACE_RUNS, "") ?? words[index].form);
  const line: string[] = [];
  let leading = before && spaceIn(before);
  let form = words.length ? formAt(0) : "";
  for (let index = 0; index < words.length; ) {
    const word = words[index];
    const multiword = multiwordAt(index);
    const token = multiword ?? word;
    const end = multiword ? Math.min(multiword.last, words.length) : index + 1;
    if (multiword) columns.multiwords.push(multiword);
    const next = end < words.length ? formAt(end) : "";
    const spacing = next
      ? spacingBetween(text, word.end, words[end].start, mayCompose(form, next))
      : spacingOf(spaceIn(after));
    line.push(next && spacing.written ? form + spacing.written : form);
    let misc = form === token.form ? spacing.misc : joined(originalOf(token.form, form), spacing.misc);
    if (leading !== "") misc = joined(misc, spacingItems("Before", leading));
    leading = spacing.wrap ?? "";
    misc = withOwn(token.misc, misc);
    if (multiword) {
      columns.multiwords[columns.multiwords.length - 1] = { ...multiword, form, misc };
      for (const inner of words.slice(index, end)) {
        const written = columnValue(inner.form);
        addWord(columns, inner, written, withOwn(inner.misc, originalOf(inner.form, written)));
      }
    } else addWord(columns, word, form, misc);
    index = end;
    form = next;
  }
  columns.comments = requiredComments(sentence, id, line.join(""));
  return columns;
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

function addWord({ forms, lemmas, feats, miscs }: Columns, word: Word, form: string, misc: string): void {
  forms.push(form);
  lemmas.push(word.lemma && columnValue(word.lemma));
  feats.push(sorted(word.feats));
  miscs.push(misc);
}

function sorted(feats: Word["feats"]): Word["feats"] {
  if (Object.keys(feats).length < 2) return feats;
  const order = (feature: string[]): string => feature.join("=").toLowerCase();
  return Object.fromEntries(Object.entries(feats).sort((a, b) => (order(a) < order(b) ? -1 : 1)));
}

/** Whether NFC could join or reorder characters across the edge between two forms that are each in NFC. */
function mayCompose(left: string, right: string): boolean {
  if (SAFE[right.charCodeAt(0)]) return false;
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
const SPACED: Spacing = { written: " ", misc: "_" };

function spacingOf(gap: string): Spacing {
  if (gap === "") return TIGHT;
  if (gap === " ") return SPACED;
  return { written: gap.normalize("NFC"), misc: spacingItems("After", gap) };
}

function spacingBetween(text: string, start: number, end: number, composes: boolean): Spacing {
  if (!composes && end === start + 1 && text[start] === " ") return SPACED;
  const gap = start === end ? "" : spaceIn(text.slice(start, end));
  if (gap === "") return composes ? { written: " ", misc: "CorrectSpaceAfter=No" } : TIGHT;
  return composes || !isUnspacedWrap(text, start, end) ? spacingOf(gap) : { ...TIGHT, wrap: gap };
}
