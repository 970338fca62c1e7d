import type { DictionaryEntry } from "../../document/dictionary-entry.js";
import type { Word } from "../../document/document.js";
import type { Unit } from "../../tokenizer/units.js";
import type { UnitRange } from "./layout.js";

export interface Occurrence extends UnitRange {
  force: boolean;
}

/** Width, composition and the kind of space do not matter to a match. */
function keyOf(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, " ");
}

/** A user's words, to be found in text. A later entry for the same form replaces an earlier one. */
export class Dictionary {
  private readonly entries = new Map<string, DictionaryEntry>();
  /** By a key's first two UTF-16 units, a bit for each length that such keys have, modulo 32, and the greatest. */
  private readonly starts = new Map<number, { lengths: number; longest: number }>();

  constructor(entries: Iterable<DictionaryEntry>) {
    for (const entry of entries) {
      const key = keyOf(entry.form.trim());
      this.entries.set(key, entry);
      const start = this.starts.get(startOf(key)) ?? { lengths: 0, longest: 0 };
      start.lengths |= 1 << key.length;
      start.longest = Math.max(start.longest, key.length);
      this.starts.set(startOf(key), start);
    }
  }

  /** Every run of units that spells an entry, overlapping or not. */
  occurrences(text: string, units: Unit[]): Occurrence[] {
    const keys = units.map(({ start, end }) => keyOf(text.slice(start, end)));
    const found: Occurrence[] = [];
    for (let first = 0; first < units.length; first++) {
      for (let last = first, key = keys[first]; ; ) {
        const start = this.starts.get(startOf(key));
        const entry = start && start.lengths & (1 << key.length) ? this.entries.get(key) : undefined;
        if (entry) found.push({ first, last, force: entry.force ?? false });
        if (++last === units.length || (key.length > 1 && key.length >= (start?.longest ?? 0))) break;
        const gap = text.slice(units[last - 1].end, units[last].start);
        if (gap && !/^[\t\p{Zs}]{1,8}$/u.test(gap)) break;
        key += gap ? ` ${keys[last]}` : keys[last];
      }
    }
    return found;
  }

  /** Gives a listed word what its entry says. Predicted tags that the entry contradicts are dropped. */
  describe(word: Word): void {
    const entry = this.entries.get(keyOf(word.form));
    if (!entry) return;
    if (entry.upos && entry.upos !== word.upos) {
      delete word.xpos;
      Object.assign(word, { upos: entry.upos, feats: {} }, word.lemma !== undefined && { lemma: word.form });
    }
    if (entry.xpos) word.xpos = entry.xpos;
    if (entry.lemma) word.lemma = entry.lemma;
  }
}

function startOf(key: string): number {
  return (key.charCodeAt(0) << 14) ^ (key.charCodeAt(1) || 0);
}
