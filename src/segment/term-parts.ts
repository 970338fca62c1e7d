/**
 * Terms for a language that does not inflect. A word alone is often cut differently from the same word in a sentence, so
 * each word is cut into its smallest parts, on which both agree. Each run of parts that the model's word list has is a
 * term too, so that น้ำหอม does not find every text that has น้ำ and หอม.
 */
import type { Word } from "../document/document.js";
import { NO_NODE, ROOT, type WordTable } from "../lexicon/trie.js";
import { memoize } from "../memory/memoize.js";
import type { PartRules } from "../rules/term-rules.js";
import type { UnitCutter, Units } from "../tokenizer/units/unit.js";
import type { Dictionary } from "./dictionary.js";
import { isSpelled, type Terms } from "./term-spelling.js";

interface Part {
  term: string;
  /** As the word list spells it. */
  key: string;
  /** Whether a space comes before it in its word. */
  spaced: boolean;
  isFunctionWord: boolean;
  startsWord: boolean;
}

/** Costs of parts. Two short words beat the long one that they spell, and any listed word beats a unit that is none. */
const PER_SQUARED_UNIT = 100;
const UNLISTED = 10_000;

export class PartTerms {
  constructor(
    private readonly rules: PartRules,
    private readonly fold: (word: string) => string,
    private readonly cut: UnitCutter,
    private readonly lexicon: WordTable,
    private readonly dictionary?: Dictionary,
  ) {}

  /** Adds the terms of a sentence. With `partsOnly` they are all of its parts, and nothing else. */
  add(words: readonly Word[], terms: Terms, partsOnly: boolean): void {
    let parts: Part[] = [];
    let gaps: boolean[] = [];
    const endRun = (): void => {
      if (!partsOnly) this.addCompounds(parts, gaps, terms.more);
      parts = [];
      gaps = [];
    };
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      if (!isSpelled(word)) endRun();
      else if (this.dictionary?.has(word.form)) {
        endRun();
        terms.main.push(this.fold(word.norm || word.form));
      } else {
        let spaced = index > 0 && words[index - 1].end < word.start;
        for (const part of this.partsOf(word.form)) {
          if (part.term && (partsOnly || !part.isFunctionWord)) terms.main.push(part.term);
          parts.push(part);
          gaps.push(spaced || part.spaced);
          spaced = false;
        }
      }
    }
    endRun();
  }

  private addCompounds(parts: readonly Part[], gaps: readonly boolean[], terms: string[]): void {
    const { trie, classes } = this.lexicon;
    for (let first = 0; first < parts.length - 1; first++) {
      let node = trie.find(parts[first].key);
      let { term } = parts[first];
      let crosses = false;
      for (let last = first + 1; last < parts.length; last++) {
        const gap = gaps[last] ? " " : "";
        node = trie.follow(trie.follow(node, gap), parts[last].key);
        if (node === NO_NODE) break;
        term += gap + parts[last].term;
        crosses ||= parts[last].startsWord;
        if (!classes[node]) continue;
        const isWholeWords = parts[first].startsWord && (parts[last + 1]?.startsWord ?? true);
        if (crosses && !isWholeWords && !this.rules.uncertainEdges) continue;
        terms.push(term);
        // Alone, the compound may have other parts than it has here.
        if (this.rules.listed) this.addOtherParts(term, parts.slice(first, last + 1), terms);
      }
    }
  }

  private addOtherParts(compound: string, found: readonly Part[], terms: string[]): void {
    for (const { term, isFunctionWord } of this.partsOf(compound)) {
      if (term && term !== compound && !isFunctionWord && !found.some((part) => part.term === term)) terms.push(term);
    }
  }

  private readonly partsOf = memoize((form): Part[] => {
    const units = this.cut(form);
    const { length, keys, starts, ends, spaced } = units;
    const next = this.rules.script.test(form) ? this.partEnds(units) : [length];
    const parts: Part[] = [];
    for (let first = 0; first < length; first = next[first]) {
      const spelling = form.slice(starts[first], ends[next[first] - 1]);
      const term = isSpelled({ form: spelling }) ? this.fold(spelling) : "";
      const key = keys.slice(first, next[first]).join("");
      parts.push({
        term,
        key,
        spaced: spaced[first] > 0,
        startsWord: first === 0,
        isFunctionWord: this.rules.functionWords.has(term),
      });
    }
    return parts;
  });

  /** For each unit, where a part that starts there ends, in the cut into the shortest common words. */
  private partEnds({ length, keys, spaced }: Units): number[] {
    const { maxUnits = 0, minLength = 0, maxCost = 0 } = this.rules.listed ?? {};
    const { trie, classes, costs } = this.lexicon;
    const isLatin = (unit: number): boolean => unit < length && /^[a-z\d]/i.test(keys[unit]);
    const best = new Array<number>(length + 1).fill(0);
    const next = new Array<number>(length);
    for (let first = length - 1; first >= 0; first--) {
      // Latin letters and figures stay together, as in 卡拉OK.
      next[first] = isLatin(first) && isLatin(first + 1) && !spaced[first + 1] ? next[first + 1] : first + 1;
      best[first] = UNLISTED + best[next[first]];
      let node = ROOT;
      for (let end = first + 1, letters = 0; end <= Math.min(first + maxUnits, length); end++) {
        node = trie.follow(node, keys[end - 1]);
        letters += keys[end - 1].length;
        if (node === NO_NODE || !classes[node] || letters < minLength || costs[node] > maxCost) continue;
        const cost = PER_SQUARED_UNIT * (end - first) ** 2 + costs[node] + best[end];
        if (cost < best[first]) [best[first], next[first]] = [cost, end];
      }
    }
    return next;
  }
}
