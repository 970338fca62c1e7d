import { codePointOffsets } from "../../../document/code-points.js";
import type { Document, Sentence, Span, Word } from "../../../document/document.js";
import { withFinalConjuncts } from "../../../layers/bunsetsu/conjuncts.js";
import { dominates, functionWordsOf, headOf, isNounOrNumber, spellingOf } from "./tree.js";
import { upgradeWords } from "./upgrade.js";

/** A bunsetsu of a Kyoto University corpus. Offsets count code points, and `head` is an index, or -1 for the root. */
export interface KyotoBunsetsu extends Span {
  head: number;
  /** D for a dependency, P for coordination, I for a part of an incomplete one, A for apposition. */
  type: string;
}

const INSIDE_BUNSETSU = /^(case|mark|aux|cop|fixed|punct|compound|nummod|dep)$/;

/**
 * A parse of one line of such a corpus, corrected by the line's gold bunsetsu heads and put under today's conventions.
 * The parsed text may differ from the line's in width, character for character.
 */
export function withGoldHeads(parsed: Document, bunsetsu: KyotoBunsetsu[]): Document {
  const offsets = codePointOffsets(parsed.text);
  const gold = bunsetsu.map((item) => ({ ...item, start: offsets[item.start], end: offsets[item.end] }));
  return { ...parsed, sentences: parsed.sentences.map((sentence) => corrected(sentence, gold)) };
}

function corrected(sentence: Sentence, gold: KyotoBunsetsu[]): Sentence {
  const words = withFinalConjuncts(sentence.words).map((word) => ({ ...word }));
  const tops = gold.map((bunsetsu) => topWordOf(bunsetsu, words));
  for (const [index, word] of tops.entries()) {
    if (!word) continue;
    // Kyoto cuts 日本に|おける in two; the last piece holds the head of the whole.
    const end = functionWordsOf(word, words).at(-1)?.end ?? word.end;
    const last = gold.findLast(({ start }) => start < end) ?? gold[index];
    const target: Word | undefined = tops[last.head];
    const head = headOf(word, words);
    if (!target || !head || dominates(word, target, words) || conventionsDiffer(word, last, target, words)) continue;
    // What modifies a whole coordination hangs on its last member in Kyoto's corpora, and often on its first in UD.
    if (!membersOf(last.head, gold).some((member) => contains(member, head))) reattach(word, head, target, words);
  }
  upgradeWords(words);
  return { ...sentence, words };
}

function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The content word through which a gold bunsetsu hangs on the rest of the parse, if there is exactly one. */
function topWordOf(bunsetsu: Span, words: Word[]): Word | undefined {
  const tops = words.filter((word) => {
    const head = headOf(word, words);
    return contains(bunsetsu, word) && word.deprel !== "punct" && !(head && contains(bunsetsu, head));
  });
  return tops.length === 1 && !INSIDE_BUNSETSU.test(tops[0].deprel ?? "") ? tops[0] : undefined;
}

/** A bunsetsu, and those that are coordinated with it or in apposition to it on its left. */
function membersOf(index: number, gold: KyotoBunsetsu[]): KyotoBunsetsu[] {
  const before = gold.findIndex(({ head, type }) => head === index && (type === "P" || type === "A"));
  return before < 0 || before >= index ? [gold[index]] : [gold[index], ...membersOf(before, gold)];
}

/** Kyoto joins 北に to 海 in 北に海、南に山がある, AからBまで into one phrase, and 主に to a noun. UD has the predicate as head. */
function conventionsDiffer(word: Word, { type }: KyotoBunsetsu, target: Word, words: Word[]): boolean {
  if (type === "I") return true;
  if (!isNounOrNumber(target) || target.deprel === "root") return false;
  return word.upos === "ADV" || word.upos === "CCONJ" || spellingOf(functionWordsOf(word, words)) === "から";
}

function reattach(word: Word, head: Word, target: Word, words: Word[]): void {
  word.head = target.id;
  if (isNounOrNumber(head) === isNounOrNumber(target)) return;
  const functionWords = functionWordsOf(word, words);
  const ending = spellingOf(functionWords);
  if (!isNounOrNumber(target)) {
    if (word.deprel === "acl") word.deprel = "advcl";
    if (word.deprel === "nmod" && !ending.endsWith("の")) word.deprel = "obl";
  } else {
    if (word.deprel === "advcl" && functionWords.every(({ upos }) => upos !== "SCONJ")) word.deprel = "acl";
    if (word.deprel === "obl" && !/[にはも]/.test(ending)) word.deprel = "nmod";
  }
}
