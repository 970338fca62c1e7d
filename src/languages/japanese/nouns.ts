/** Japanese compounds. UniDic's tags show most of them, and the tree tells 商品開発 from 毎日ランチ. */
import type { Word } from "../../document/document.js";
import type { WordRange } from "../../document/word-ranges.js";
import { areClose, universalNounRules } from "../../layers/compounds/universal.js";
import { memoize } from "../../memory/memoize.js";
import type { NounRules } from "../../rules/noun-rules.js";

/** A `stem` is the front of an adjective, as 巨大 is, and an `ending` makes one, as 的 does. */
type Kind = "prefix" | "suffix" | "ending" | "number" | "pronoun" | "noun" | "stem" | "verb" | "adjective" | "other";

const KINDS: [RegExp, Kind][] = [
  [/^接頭辞/, "prefix"],
  [/^接尾辞-名詞的/, "suffix"],
  [/^接尾辞/, "ending"],
  [/^名詞-数詞/, "number"],
  [/^代名詞/, "pronoun"],
  [/^名詞-(?!助動詞)|^記号/, "noun"],
  [/^形状詞-(?!助動詞)/, "stem"],
  [/^動詞/, "verb"],
  [/^形容詞/, "adjective"],
];

const kindOfTag = memoize((xpos) => KINDS.find(([tag]) => tag.test(xpos))?.[1] ?? "other");
const kindOf = ({ xpos = "" }: Word): Kind => kindOfTag(xpos);

/** The relations of a word that is a phrase of its own, though no particle follows it. */
const OWN_PHRASE = /^(?:adv|obl|nsubj|obj|iobj|csubj|ccomp|conj|cc|discourse|dislocated|root|case|fixed)/;
/** Nothing more of a compound follows these suffixes. */
export const PLURAL = /^(?:たち|達|ら|等|ども)$/;
/** A time that is told from the time of speaking says when, whatever the tree makes of it. */
const DEICTIC = /^(?:[今明昨本先]日|[今前次]回|[今来先][週月]|[今来去昨]年|今[朝晩夜後度]|昨[晩夜]|最近)$/;
const LATIN = /^[\p{sc=Latin}\d０-９]+$/u;
/** What may follow a counter in a date or an amount: 3日間, 2年目, 1割強. */
const AFTER_COUNTER = /^(?:[間目半強弱超台代分頃毎]|余り|ごろ|ごと|ぶり|程度|以[上下内]|未満|前後|近く)$/;

export const isAdverbial = ({ xpos = "" }: Word): boolean => xpos.endsWith("副詞可能");
const isCounter = ({ xpos = "" }: Word): boolean => xpos.includes("助数詞");

/** Whether a mark stands inside a name, as in バラク・オバマ and Wi-Fi. Other dots are between the items of a list. */
function isInnerMark(words: readonly Word[], index: number): boolean {
  const { form } = words[index];
  if (form.length > 1 || !"-－&＆・･＝=".includes(form)) return false;
  const [left, right] = [words[index - 1], words[index + 1]];
  if (!left || !right || right.start - left.end !== 1) return false;
  if ("-－&＆".includes(form)) return LATIN.test(left.form) && LATIN.test(right.form);
  if (!/^[ァ-ーｦ-ﾟA-Z]+$/.test(left.form + right.form)) return false;
  return [left, right].some(({ xpos = "" }) => /^名詞-固有名詞-(?!地名)/.test(xpos));
}

/** Whether a word has the form that it takes in a compound, as 待ち has in 待ち時間, and 長 in 長さ. */
function isCombining(word: Word): boolean {
  const { inflection, deprel, lemma, form } = word;
  const kind = kindOf(word);
  if (!inflection) return (kind !== "verb" && kind !== "adjective") || deprel === "compound" || form !== lemma;
  return inflection.startsWith(kind === "verb" ? "連用形-一般" : "語幹");
}

/** Whether the word at `index` shares a compound with the one before it, which ends the stretch from `first`. */
function continues(words: readonly Word[], first: number, index: number): boolean {
  const left = words[index - 1];
  const right = words[index];
  const before = kindOf(left);
  const kind = kindOf(right);
  if (isInnerMark(words, index) || isInnerMark(words, index - 1)) return true;
  if (before === "other" || kind === "other" || !areClose(left, right)) return false;
  if (before === "prefix") return true;
  if (!isCombining(left)) return false;
  if (kind === "suffix" || kind === "ending") return true;
  if (before === "pronoun" || kind === "pronoun" || !isCombining(right)) return false;
  return !(before === "suffix" && PLURAL.test(left.form)) && modifiesNext(words, first, index);
}

/** Whether the tree makes the word before `index` a part of a noun that starts there, and not a phrase of its own. */
function modifiesNext(words: readonly Word[], first: number, index: number): boolean {
  const left = words[index - 1];
  // A suffix may hang from a word before it, which has the relation of them both.
  const top = left.head && left.head > first && left.head < left.id ? words[left.head - 1] : left;
  const { head = 0, deprel = "" } = top;
  if (head <= index || DEICTIC.test(left.form)) return false;
  if (deprel === "compound" || deprel === "nummod") return true;
  if (OWN_PHRASE.test(deprel) || isAdverbial(left)) return false;
  for (let at = index; at < head; at++) if (words[at].upos !== "SYM" && kindOf(words[at]) === "other") return false;
  // A verb with an argument ends a clause, as in 本を読み感想を書く.
  const particle = words[first - 1];
  return kindOf(top) !== "verb" || !particle?.head || words[particle.head - 1]?.head !== top.id;
}

/** Where the date or amount that ends the range starts, or else the place after the range. */
export function amountStart(words: readonly Word[], { first, last }: WordRange): number {
  let start = last + 1;
  for (let index = last; index >= first; index--) {
    const word = words[index];
    const kind = kindOf(word);
    const counts = index > first && kindOf(words[index - 1]) === "number" && word.form.length === 1;
    if (kind === "number" || (kind === "prefix" && start === index + 1)) start = index;
    else if (!counts && !isCounter(word) && !isAdverbial(word) && !AFTER_COUNTER.test(word.form)) break;
  }
  // A model's number is a part of its name, as in iPhone 15.
  const isName = start > first && (LATIN.test(words[start - 1].form) || isInnerMark(words, start - 1));
  return isName ? last + 1 : start;
}

/** The stretch without what follows its last noun, and without a date or an amount at its end. */
function nounIn(words: readonly Word[], { first, last }: WordRange): WordRange {
  let end = last;
  while (end > first && !/^(?:noun|suffix|number)$/.test(kindOf(words[end]))) end--;
  return { first, last: amountStart(words, { first, last: end }) - 1 };
}

export function japaneseCompounds(words: readonly Word[]): WordRange[] {
  if (words.every((word) => kindOf(word) === "other")) return universalNounRules.compounds(words);
  const found: WordRange[] = [];
  for (let first = 0, index = 1; index <= words.length; index++) {
    if (index < words.length && continues(words, first, index)) continue;
    const noun = index - first > 1 && nounIn(words, { first, last: index - 1 });
    if (noun && noun.first < noun.last) found.push(noun);
    first = index;
  }
  return found;
}

export const japaneseNounRules: NounRules = { compounds: japaneseCompounds };
