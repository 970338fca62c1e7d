import { checkEntry, type DictionaryEntry } from "../document/dictionary-entry.js";
import type { Word } from "../document/document.js";
import { hashText } from "../encoders/hash.js";
import { memoize } from "../memory/memoize.js";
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

/** A user's words, to be found in text. A later entry for the same form replaces an earlier one. */
export class Dictionary {
  private readonly lines: string;
  /** A hash table of pairs: a key's hash, and the offset of its line plus one. */
  private readonly slots: Int32Array;
  /** Marks the hash of every beginning of a key, so that a search can stop early. */
  private readonly beginnings: Uint8Array;
  private readonly keyOf = memoize(matchKey);

  constructor({ lines, count }: PackedDictionary) {
    this.lines = lines;
    this.slots = new Int32Array(2 * (2 * count + 1));
    this.beginnings = new Uint8Array(4 * lines.length + 1);
    for (let start = 0; start < lines.length; start = lines.indexOf("\n", start) + 1) {
      const key = lines.slice(start, lines.indexOf("\t", start));
      let hash = START;
      for (let at = 0; at < key.length; at++) {
        hash = hashText(key, hash, at, at + 1);
        this.beginnings[(hash >>> 1) % this.beginnings.length] = 1;
      }
      const slot = this.slotOf(key, hash);
      this.slots[slot] = hash;
      this.slots[slot + 1] = start + 1;
    }
  }

  /** Every run of units that spells an entry, overlapping or not. */
  occurrences(text: string, { length, starts, ends }: Pick<Units, "length" | "starts" | "ends">): Occurrence[] {
    const keys: string[] = [];
    for (let unit = 0; unit < length; unit++) keys.push(this.keyOf(text.slice(starts[unit], ends[unit])));
    const found: Occurrence[] = [];
    for (let first = 0; first < length; first++) {
      let key = keys[first];
      for (let last = first, hash = hashText(key); this.beginnings[(hash >>> 1) % this.beginnings.length]; ) {
        const line = this.slots[this.slotOf(key, hash) + 1];
        if (line) found.push({ first, last, forced: this.lines[line + key.length] as Forced });
        if (++last === length) break;
        const gap = text.slice(ends[last - 1], starts[last]);
        if (gap && !/^[\t\p{Zs}]{1,8}$/u.test(gap)) break;
        const more = gap ? ` ${keys[last]}` : keys[last];
        key += more;
        hash = hashText(more, hash);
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
    if (upos && upos !== word.upos) {
      word.upos = upos;
      word.feats = {};
      delete word.xpos;
      delete word.inflection;
      if (word.lemma !== undefined) word.lemma = word.form;
      if (word.norm !== undefined) word.norm = key;
    }
    if (lemma && lemma !== word.lemma && word.norm !== undefined) word.norm = matchKey(lemma);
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
    const line = this.slots[this.slotOf(key, hashText(key)) + 1];
    return line ? readLine(this.lines, line - 1) : undefined;
  }

  /** The slot that holds `key`, or else the empty one that would. */
  private slotOf(key: string, hash: number): number {
    const { slots, lines } = this;
    for (let slot = 2 * ((hash >>> 1) % (slots.length >> 1)); ; slot = (slot + 2) % slots.length) {
      const start = slots[slot + 1] - 1;
      if (start < 0) return slot;
      if (slots[slot] === hash && lines[start + key.length] === "\t" && lines.startsWith(key, start)) return slot;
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
