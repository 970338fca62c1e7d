/** A user's stop words and synonyms. */
import type { Terms } from "./term-spelling.js";

export interface TermOptions {
  /** Words to leave out. They are read as a query is, so する also stops した. */
  stopWords?: readonly string[];
  /** Groups of words, each of which finds the others. */
  synonyms?: readonly (readonly string[])[];
  /** Whether "ha noi" finds Hà Nội. It acts on Vietnamese. */
  ignoreDiacritics?: boolean;
}

/** Values by a sequence of terms, under its first. */
class Phrases<Value> {
  private readonly byFirst = new Map<string, [phrase: string[], value: Value][]>();

  add(phrase: string[], value: Value): void {
    if (phrase.length) this.byFirst.set(phrase[0], [...(this.byFirst.get(phrase[0]) ?? []), [phrase, value]]);
  }

  startingAt(terms: readonly string[], start: number): Value[] {
    const candidates = this.byFirst.get(terms[start]) ?? [];
    return candidates.flatMap(([phrase, value]) =>
      phrase.every((term, at) => terms[start + at] === term) ? [value] : [],
    );
  }
}

export class TermLists {
  /** Each stop word's count of main terms. */
  private readonly stops = new Phrases<number>();
  private readonly stoppedCompounds = new Set<string>();
  /** The terms of each word's whole group. */
  private readonly groups = new Phrases<string[]>();
  /** A copy, because the caller's lists may change. */
  private readonly options: TermOptions;

  constructor({ stopWords = [], synonyms = [], ignoreDiacritics }: TermOptions, termsOf: (text: string) => Terms) {
    this.options = { stopWords: [...stopWords], synonyms: synonyms.map((group) => [...group]), ignoreDiacritics };
    for (const { main, more } of stopWords.map((word) => termsOf(word))) {
      this.stops.add(main, main.length);
      for (const term of main.length === 1 ? main : more) this.stoppedCompounds.add(term);
    }
    for (const group of synonyms) {
      const members = group.map((word) => termsOf(word));
      const all = members.flatMap(({ main, more }) => [...main, ...more]);
      for (const { main } of members) this.groups.add(main, all);
    }
  }

  isFor({ stopWords = [], synonyms = [], ignoreDiacritics }: TermOptions): boolean {
    const { options } = this;
    const sameWords = (a: readonly string[], b: readonly string[] = []): boolean =>
      a.length === b.length && a.every((word, at) => word === b[at]);
    return (
      ignoreDiacritics === options.ignoreDiacritics &&
      sameWords(stopWords, options.stopWords) &&
      synonyms.length === options.synonyms?.length &&
      synonyms.every((group, at) => sameWords(group, options.synonyms?.[at]))
    );
  }

  /** A word brings the terms of all its synonyms, in a text and in a query alike, so each finds the others. */
  apply({ main, more }: Terms): string[] {
    const all = [...main, ...more];
    const added = new Set(all.flatMap((_, start) => this.groups.startingAt(all, start).flat()));
    for (const term of all) added.delete(term);
    let stoppedUntil = 0;
    const kept = main.filter((_, start) => {
      stoppedUntil = Math.max(stoppedUntil, ...this.stops.startingAt(main, start).map((length) => start + length));
      return start >= stoppedUntil;
    });
    return kept.concat([...more, ...added].filter((term) => !this.stoppedCompounds.has(term)));
  }
}
