import { checkEntry, type DictionaryEntry } from "../document/dictionary-entry.js";
import type { Word } from "../document/document.js";
import { hashText } from "../encoders/hash.js";
import { memoize } from "../memory/memoize.js";
import type { ModelLanguage } from "../rules/model-language.js";
import type { Units } from "../tokenizer/units/unit.js";
import {
  type Description,
  type Forced,
  isBareStem,
  matchKey,
  type PackedDictionary,
  packDictionary,
  readLine,
} from "./dictionary-lines.js";
import type { UnitRange } from "./layout.js";

export { type PackedDictionary, packDictionary } from "./dictionary-lines.js";

export interface Occurrence extends UnitRange {
  /** Which of its edges need not be plausible. */
  forced: Forced;
}

const START = hashText("");

type Fold = (key: string) => string;

/** A user's words, to be found in text. A later entry for the same form replaces an earlier one. */
export class Dictionary {
  private readonly lines: string;
  /** A hash table of pairs: the hash of a folded key, and the offset of its line plus one. */
  private readonly slots: Int32Array;
  /** Marks the hash of every beginning of a folded key, so that a search can stop early. */
  private readonly beginnings: Uint8Array;
  private readonly keyOf = memoize(matchKey);
  private readonly fold: Fold;
  private folded?: Dictionary;

  /** Keys match if `inOneScript` makes them equal, but an entry that is spelled as the text is wins. */
  constructor(
    private readonly packed: PackedDictionary,
    private readonly inOneScript?: Fold,
  ) {
    const { lines, count } = packed;
    const fold: Fold = inOneScript ?? ((key) => key);
    this.fold = inOneScript ? memoize(fold) : fold;
    this.lines = lines;
    this.slots = new Int32Array(2 * (2 * count + 1));
    this.beginnings = new Uint8Array(4 * lines.length + 1);
    for (let start = 0; start < lines.length; start = lines.indexOf("\n", start) + 1) {
      const key = this.keyAt(start);
      const folded = fold(key);
      let hash = START;
      for (let at = 0; at < folded.length; at++) {
        hash = hashText(folded, hash, at, at + 1);
        this.beginnings[(hash >>> 1) % this.beginnings.length] = 1;
      }
      const slot = this.slotOf(hash, (listed) => listed === key);
      this.slots[slot] = hash;
      this.slots[slot + 1] = start + 1;
    }
  }

  /** The dictionary for a model's language: in Chinese, an entry holds in simplified and in traditional characters. */
  inLanguage({ rules }: ModelLanguage): Dictionary {
    const fold = rules.find((each) => each.inOneScript)?.inOneScript;
    if (!fold || this.inOneScript) return this;
    this.folded ??= new Dictionary(this.packed, fold);
    return this.folded;
  }

  /** Every run of units that spells an entry, overlapping or not. */
  occurrences(text: string, { length, starts, ends }: Pick<Units, "length" | "starts" | "ends">): Occurrence[] {
    const keys: string[] = [];
    for (let unit = 0; unit < length; unit++) keys.push(this.keyOf(text.slice(starts[unit], ends[unit])));
    const folded = keys.map(this.fold);
    const found: Occurrence[] = [];
    for (let first = 0; first < length; first++) {
      let key = keys[first];
      for (let last = first, hash = hashText(folded[first]); this.beginnings[(hash >>> 1) % this.beginnings.length]; ) {
        const line = this.lineOf(key, hash);
        if (line >= 0) found.push({ first, last, forced: this.lines[this.lines.indexOf("\t", line) + 1] as Forced });
        if (++last === length) break;
        const gap = text.slice(ends[last - 1], starts[last]);
        if (gap && !/^[\t\p{Zs}]{1,8}$/u.test(gap)) break;
        const space = gap && " ";
        key += space + keys[last];
        hash = hashText(space + folded[last], hash);
      }
    }
    return found;
  }

  /** Gives a listed word what its entry says. Predicted tags that the entry contradicts are dropped. */
  describe(word: Word): void {
    const key = this.keyOf(word.form);
    const entry = this.entryOf(key);
    if (!entry) return;
    const { upos, xpos, lemma, norm, reading, inflections } = entry;
    if (inflections.length && isBareStem(key) && word.upos !== "VERB" && word.upos !== "ADJ") return;
    // Where a language has two scripts, the normal form is the word in one of them, whatever its tag or lemma.
    const followsLemma = word.norm !== undefined && !this.inOneScript;
    if (upos && upos !== word.upos) {
      word.upos = upos;
      word.feats = {};
      delete word.xpos;
      delete word.inflection;
      if (word.lemma !== undefined) word.lemma = word.form;
      if (followsLemma) word.norm = key;
    }
    if (lemma && lemma !== word.lemma && followsLemma) word.norm = matchKey(lemma);
    if (xpos) word.xpos = xpos;
    if (lemma) word.lemma = lemma;
    if (norm) word.norm = norm;
    if (reading) word.reading = reading;
    if (inflections.length && !inflections.includes(word.inflection ?? "")) word.inflection = inflections[0];
  }

  has(form: string): boolean {
    return this.entryOf(this.keyOf(form)) !== undefined;
  }

  /** The entity label of the entry that `form` spells, if it has one. */
  entityOf(form: string): string | undefined {
    return this.entryOf(this.keyOf(form))?.entity || undefined;
  }

  private entryOf(key: string): Description | undefined {
    const line = this.lineOf(key, hashText(this.fold(key)));
    return line < 0 ? undefined : readLine(this.lines, line);
  }

  private keyAt(line: number): string {
    return this.lines.slice(line, this.lines.indexOf("\t", line));
  }

  /** The offset of the line for `key`, or else for a variant of it, or else -1. `hash` is that of the folded key. */
  private lineOf(key: string, hash: number): number {
    const { slots, fold } = this;
    const exact = slots[this.slotOf(hash, (listed) => listed === key) + 1];
    return (exact || slots[this.slotOf(hash, (listed) => fold(listed) === fold(key)) + 1]) - 1;
  }

  /** The first slot that has `hash` and a key that `fits`, or else the empty one that would. */
  private slotOf(hash: number, fits: (key: string) => boolean): number {
    const { slots } = this;
    for (let slot = 2 * ((hash >>> 1) % (slots.length >> 1)); ; slot = (slot + 2) % slots.length) {
      const start = slots[slot + 1] - 1;
      if (start < 0 || (slots[slot] === hash && fits(this.keyAt(start)))) return slot;
    }
  }
}

/** A user's entries and bare words, or the same already checked and packed. */
export type GivenDictionary = Iterable<DictionaryEntry | string> | PackedDictionary;

export function openDictionary(given: GivenDictionary): Dictionary {
  if ("lines" in given) return new Dictionary(given);
  const entries = Array.from(given, (each) => (typeof each === "object" && each ? each : { form: each }));
  entries.forEach(checkEntry);
  return new Dictionary(packDictionary(entries));
}
