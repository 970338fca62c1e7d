/** Where a query might be cut differently from a text: other words that the same letters spell. */
import type { Word } from "../document/document.js";
import { NO_NODE, type WordTable } from "../lexicon/trie.js";
import type { TermRules } from "../rules/term-rules.js";
import { isNoun } from "./term-spelling.js";

const SHORTEST_HALF = 3;
const LONGEST_HALVED = 30;
const THREE_HAN = /^\p{sc=Han}{3}$/u;

export class OtherCuts {
  constructor(
    private readonly rules: TermRules,
    private readonly fold: (word: string) => string,
    private readonly lexicon?: WordTable,
  ) {}

  /** Two neighbours as one, if they are a listed word or may be a name that was cut in two. */
  across(first: Word, second: Word): string[] {
    if (!isNoun(first) && !isNoun(second)) return [];
    const [start, end] = [this.fold(first.form), this.fold(second.form)];
    const isOneWord =
      this.isListed(start, end) ||
      (isNoun(first) &&
        isNoun(second) &&
        (start.length + end.length === 2 || !this.isListed(start) || !this.isListed(end)));
    const others = isOneWord ? [first.form + second.form] : [];
    // 大学 and 生 hold 学生. The name 東京 lends nothing to 京都.
    const isSuffixed =
      first.upos === "NOUN" && second.upos === "NOUN" && end.length === 1 && THREE_HAN.test(start + end);
    if (isSuffixed && this.isListed(start[1], end)) others.push(start[1] + end);
    return others;
  }

  /** The halves of a long loanword, such as ゴールキーパー. One that is listed needs two listed halves, and must be no name. */
  within(word: string, isName: boolean): string[] {
    if (word.length > LONGEST_HALVED || !this.rules.loanword?.test(word)) return [];
    const isWord = this.isListed(word);
    if (isWord && (isName || word.length <= 2 * SHORTEST_HALF)) return [];
    let best: string[] = [];
    // The letters in listed halves. A lone half of the least length would be there by chance.
    let most = isWord ? word.length - 1 : SHORTEST_HALF;
    for (let cut = word.length - SHORTEST_HALF; cut >= SHORTEST_HALF; cut--) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      const letters = halves.filter((half) => this.isListed(half)).join("").length;
      if (letters > most) [best, most] = [halves, letters];
    }
    return best;
  }

  private isListed(start: string, end = ""): boolean {
    const { lexicon } = this;
    const node = lexicon?.trie.follow(lexicon.trie.find(start), end) ?? NO_NODE;
    return node !== NO_NODE && lexicon?.classes[node] !== 0;
  }
}
