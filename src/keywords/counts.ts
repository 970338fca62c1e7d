/** Counts nouns, or pairs of them, in each group of documents. It keeps nothing of a document but those counts. */
import type { Noun } from "./nouns.js";

export interface Count {
  count: number;
  documents: number;
  /** The number of the last document that held it. */
  lastDocument: number;
}

export interface Term {
  norm: string;
  /** How often each spelling was met. */
  spellings: Map<string, number>;
  /** The sentences that hold it, which are counted only for pairs. */
  sentences: number;
  /** Terms are numbered as they are first met. A pair is kept under the earlier one. */
  order: number;
}

/** Two nouns are no pair if this many others stand between them, so a sentence's pairs grow only with its length. */
export const PAIR_REACH = 20;

/** By term, and then by its partner in a pair, or else by `undefined`. */
type Group = Map<Term, Map<Term | undefined, Count>>;

export interface Counted extends Count {
  group: string;
  term: Term;
  partner?: Term;
}

/** A slice of a text would keep the whole text alive. */
const detached = (text: string): string => Array.from(text).join("");

function entry<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const made = make();
  map.set(typeof key === "string" ? (detached(key) as Key) : key, made);
  return made;
}

export class Counts {
  /** Those that have been started. */
  documents = 0;
  readonly groups = new Map<string, Group>();
  private readonly terms = new Map<string, Term>();
  private group: Group = new Map();

  constructor(readonly pairs: boolean) {}

  startDocument(group: string): void {
    this.documents++;
    this.group = entry(this.groups, group, () => new Map());
  }

  addSentence(nouns: readonly Noun[]): void {
    const terms = nouns.map((noun) => this.termOf(noun));
    if (this.pairs) this.addPairs(terms);
    else for (const term of terms) this.add(this.countOf(term));
  }

  /** In the order in which they were first met, group by group. */
  *[Symbol.iterator](): Generator<Counted> {
    for (const [group, terms] of this.groups) {
      for (const [term, partners] of terms) {
        for (const [partner, count] of partners) yield { ...count, group, term, partner };
      }
    }
  }

  private addPairs(terms: readonly Term[]): void {
    for (const term of new Set(terms)) term.sentences++;
    const found = new Set<Count>();
    for (const [index, term] of terms.entries()) {
      for (const other of terms.slice(Math.max(0, index - PAIR_REACH), index)) {
        if (other !== term) found.add(other.order < term.order ? this.countOf(other, term) : this.countOf(term, other));
      }
    }
    for (const count of found) this.add(count);
  }

  private termOf([norm, written]: Noun): Term {
    const { terms } = this;
    const term = entry(terms, norm, () => ({
      norm: detached(norm),
      spellings: new Map(),
      sentences: 0,
      order: terms.size,
    }));
    term.spellings.set(written, entry(term.spellings, written, () => 0) + 1);
    return term;
  }

  private countOf(term: Term, partner?: Term): Count {
    const partners = entry(this.group, term, () => new Map());
    return entry(partners, partner, () => ({ count: 0, documents: 0, lastDocument: 0 }));
  }

  private add(count: Count): void {
    count.count++;
    if (count.lastDocument !== this.documents) count.documents++;
    count.lastDocument = this.documents;
  }
}
