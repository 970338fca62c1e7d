/** Remembers what is known of a form under a tag, whatever the context. */
import type { Word } from "../../../document/document.js";
import { hashText } from "../../../encoders/hash.js";
import { LONGEST_MEMOIZED } from "../../../memory/memoize.js";
import type { Analysis, Description } from "./analysis.js";
import { describeWord } from "./description.js";
import { type Piece, pieceFinder, type Sources } from "./pieces.js";
import { keyOf } from "./spelling.js";
import { parseTag } from "./tags.js";

/**
 * Most words are one piece with one analysis. Waiting for memory is most of their cost, so the entry repeats all that a
 * sentence needs of both.
 */
export interface WordEntry extends Description {
  signature: number;
  xpos: string;
  /** Its piece, if it has only one. */
  whole: Piece | undefined;
  /** That piece's analysis and its reading, if it has only one. */
  only: Analysis | undefined;
  reading: string | undefined;
  hasNumeral: boolean;
  /** Whether a compound may start with its first piece. */
  opensCompound: boolean;
  form: string;
  parts: Piece[] | undefined;
  /** For a word with parts, the analyses that were last chosen, by which the entry describes it. */
  chosen: Analysis[] | undefined;
}

export function piecesOf({ whole, parts }: WordEntry): Piece[] {
  return parts ?? [whole as Piece];
}

const SET_BITS = 13;
/** A set holds this many entries. One that is used moves forward, and a new one takes the last place. */
const WAYS = 4;

const UNDESCRIBED: Description = { lemma: "", norm: "", inflection: undefined, negative: false };
/** Kana, the common kanji and the marks between them lie within this many bits from here. */
const FIRST_CODE = 0x3000;
const CODE_BITS = 15;

/** Odd for a form of one or two characters of Japanese, which it spells out. Any other gets an even hash. */
function signatureOf(form: string): number {
  const first = form.charCodeAt(0) - FIRST_CODE;
  const second = form.length === 2 ? form.charCodeAt(1) - FIRST_CODE : 0;
  const fits =
    form.length <= 2 && first > 0 && (first | second) >>> CODE_BITS === 0 && (second > 0 || form.length === 1);
  return fits ? (((first << CODE_BITS) | second) << 1) | 1 : hashText(form) & ~1;
}

/** For an entry that has the signature. */
function isEntryOf(entry: WordEntry, form: string, xpos: string, signature: number): boolean {
  return entry.xpos === xpos && (signature % 2 !== 0 || entry.form === form);
}

function setOf(signature: number, xpos: string): number {
  return WAYS * (Math.imul(signature ^ (signature >>> 15) ^ (xpos.length << 7), 0x9e3779b1) >>> (32 - SET_BITS));
}

export function entryFinder(sources: Sources): (words: readonly Word[]) => WordEntry[] {
  const findPieces = pieceFinder(sources);
  // A `Map` would first have to hash each new string, which takes several times as long.
  const entries = new Array<WordEntry | undefined>(WAYS << SET_BITS).fill(undefined);
  const signatures = new Int32Array(entries.length);
  let [wanted, sets, listed] = [0, 0, 0].map(() => new Int32Array(0));

  function newEntry(form: string, xpos: string, signature: number): WordEntry {
    const pieces = findPieces(keyOf(form), parseTag(xpos));
    const whole = pieces.length === 1 ? pieces[0] : undefined;
    const only = whole?.only;
    const { lemma, norm, inflection, negative } = only ? describeWord(form, pieces, [only], sources.long) : UNDESCRIBED;
    return {
      signature,
      xpos,
      whole,
      only,
      reading: only?.reading,
      hasNumeral: pieces.some(({ hasNumeral }) => hasNumeral),
      opensCompound: pieces[0].followers !== 0,
      lemma,
      norm,
      inflection,
      negative,
      parts: whole ? undefined : pieces,
      form,
      chosen: undefined,
    };
  }

  function find(form: string, xpos: string, signature: number, first: number): WordEntry {
    let at = first;
    for (; at < first + WAYS; at++) {
      const entry = entries[at];
      if (entry === undefined) break;
      if (signatures[at] !== signature || !isEntryOf(entry, form, xpos, signature)) continue;
      if (at > first) {
        entries[at] = entries[at - 1];
        signatures[at] = signatures[at - 1];
        entries[at - 1] = entry;
        signatures[at - 1] = signature;
      }
      return entry;
    }
    const entry = newEntry(form, xpos, signature);
    if (form.length > LONGEST_MEMOIZED) return entry;
    const place = Math.min(at, first + WAYS - 1);
    entries[place] = entry;
    signatures[place] = signature;
    return entry;
  }

  // The short loops have no branch that depends on memory, so the processor fetches for many words at once.
  return (words) => {
    const { length } = words;
    if (wanted.length < length) [wanted, sets, listed] = [0, 0, 0].map(() => new Int32Array(2 * length));
    const found = new Array<WordEntry | undefined>(length);
    for (let index = 0; index < length; index++) {
      wanted[index] = signatureOf(words[index].form);
      sets[index] = setOf(wanted[index], words[index].xpos ?? "");
    }
    for (let index = 0; index < length; index++) found[index] = entries[sets[index]];
    for (let index = 0; index < length; index++) listed[index] = found[index]?.signature ?? 0;
    for (let index = 0; index < length; index++) {
      const { form, xpos = "" } = words[index];
      const entry = found[index];
      if (listed[index] !== wanted[index] || !entry || !isEntryOf(entry, form, xpos, wanted[index]))
        found[index] = find(form, xpos, wanted[index], sets[index]);
    }
    return found as WordEntry[];
  };
}
