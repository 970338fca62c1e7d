/** Counts nouns, or pairs of them, in each group of documents. It keeps nothing of a document but those counts. */
import type { Noun } from "./nouns.js";

export interface Term {
  norm: string;
  /** How often each spelling was met. */
  spellings: Map<string, number>;
  /** How many sentences hold it. */
  sentences: number;
  lastSentence: number;
  /** Terms are numbered as they are first met. A pair is kept under the earlier one. */
  order: number;
}

/** A term, or a pair of terms, in one group. */
export interface Counted {
  group: string;
  term: Term;
  partner?: Term;
  count: number;
  documents: number;
  /** Documents and sentences count from 1. These are the last that held it. */
  lastDocument: number;
  lastSentence: number;
}

interface Group {
  name: string;
  /** By a term's number, and then by its partner's. A term that is counted alone is its own partner. */
  counted: Map<number, Map<number, Counted>>;
}

/** Two nouns are a pair only if they are this many nouns apart or fewer, so pairs grow only with a sentence's length. */
export const PAIR_REACH = 20;

/** A slice of a text would keep the whole text alive. */
const detached = (text: string): string => Array.from(text).join("");

export class Counts {
  /** Those that have been started. */
  documents = 0;
  /** In the order in which they were first met. */
  readonly items: Counted[] = [];
  readonly groups = new Map<string, Group>();
  private readonly terms = new Map<string, Term>();
  private group!: Group;
  private sentences = 0;

  constructor(private readonly pairs: boolean) {}

  startDocument(name: string): void {
    this.documents++;
    this.group = this.groups.get(name) ?? { name: detached(name), counted: new Map() };
    this.groups.set(this.group.name, this.group);
  }

  addSentence(nouns: readonly Noun[]): void {
    this.sentences++;
    const terms = nouns.map((noun) => this.termOf(noun));
    for (const [index, term] of terms.entries()) {
      if (!this.pairs) this.add(term);
      else for (let at = Math.max(0, index - PAIR_REACH); at < index; at++) this.addPair(terms[at], term);
    }
  }

  private addPair(one: Term, other: Term): void {
    if (one.order < other.order) this.add(one, other);
    else if (one !== other) this.add(other, one);
  }

  /** A pair counts once in a sentence. */
  private add(term: Term, partner?: Term): void {
    const item = this.itemOf(term, partner);
    if (!partner || item.lastSentence !== this.sentences) item.count++;
    if (item.lastDocument !== this.documents) item.documents++;
    item.lastDocument = this.documents;
    item.lastSentence = this.sentences;
  }

  private termOf([norm, written]: Noun): Term {
    let term = this.terms.get(norm);
    if (!term) {
      term = { norm: detached(norm), spellings: new Map(), sentences: 0, lastSentence: 0, order: this.terms.size };
      this.terms.set(term.norm, term);
    }
    const times = term.spellings.get(written) ?? 0;
    term.spellings.set(times ? written : detached(written), times + 1);
    if (term.lastSentence !== this.sentences) term.sentences++;
    term.lastSentence = this.sentences;
    return term;
  }

  private itemOf(term: Term, partner?: Term): Counted {
    const { name, counted } = this.group;
    let partners = counted.get(term.order);
    if (!partners) {
      partners = new Map();
      counted.set(term.order, partners);
    }
    const { order } = partner ?? term;
    let item = partners.get(order);
    if (!item) {
      item = { group: name, term, partner, count: 0, documents: 0, lastDocument: 0, lastSentence: 0 };
      partners.set(order, item);
      this.items.push(item);
    }
    return item;
  }
}
