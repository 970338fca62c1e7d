/**
 * A teacher that learned from a treebank mistags the words and forms of chat, which a dictionary knows. So its parses
 * take the XPOS that MeCab left in each word's MISC, and then the conventions of today's UD.
 */
import type { Sentence, Word } from "../../../document/document.js";
import { miscValue } from "../../../document/misc.js";
import { upgradeSentence } from "../treebank/upgrade.js";

/** The usual UPOS of an XPOS is that of the first pattern that matches. */
const USUAL_UPOS: [RegExp, string][] = [
  [/^名詞-固有名詞/, "PROPN"],
  [/^名詞-数詞/, "NUM"],
  [/助動詞語幹|^助動詞|^接尾辞-形容詞的/, "AUX"],
  [/^(名詞|接頭辞|接尾辞-名詞的|記号)/, "NOUN"],
  [/^代名詞/, "PRON"],
  [/^動詞/, "VERB"],
  [/^(形容詞|形状詞)/, "ADJ"],
  [/^副詞/, "ADV"],
  [/^連体詞/, "DET"],
  [/^接続詞/, "CCONJ"],
  [/^感動詞/, "INTJ"],
  [/^助詞-(接続|準体)助詞/, "SCONJ"],
  [/^(助詞-終助詞|接尾辞)/, "PART"],
  [/^助詞/, "ADP"],
];

/** With no teacher's parse, such a word stays untagged: its UPOS depends on its use, or MeCab often mistakes it. */
const NEEDS_TEACHER = /可能|語幹|記号|^連体詞|^接[頭尾]辞|^助詞-(格|接続|準体|副)|^助動詞-助動詞-ダ/;

const usualUpos = (xpos: string): string | undefined => USUAL_UPOS.find(([pattern]) => pattern.test(xpos))?.[1];

/** The teacher is the better judge of marks and Latin letters, and of which particle a particle is. */
function trustsTeacher({ form, xpos = "" }: Word, listed: string): boolean {
  if (!/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(form)) return true;
  if (/^[でに]$/.test(form)) return /^助/.test(xpos);
  return xpos.startsWith("助詞") && listed.startsWith("助詞") && listed !== "助詞-終助詞";
}

/** A word that the teacher took for another part of speech loses its head, so that training passes over it. */
export function withDictionaryTags(sentence: Sentence): Sentence {
  const doubted = new Set<number>();
  const retagged = sentence.words.map((word) => {
    const xpos = miscValue(word, "Xpos");
    const upos = xpos && usualUpos(xpos);
    if (!word.xpos) return xpos && upos && !NEEDS_TEACHER.test(xpos) ? { ...word, xpos, upos } : word;
    if (!xpos || !upos || xpos === word.xpos || trustsTeacher(word, xpos)) return word;
    const guessed = usualUpos(word.xpos ?? "");
    // A noun is a VERB before する, and some verbs are AUX. That holds only for the XPOS that the teacher saw.
    if (guessed === upos) return { ...word, xpos, upos: /可能/.test(xpos) ? word.upos : upos };
    const bothNouns = [guessed, upos].every((tag) => tag === "NOUN" || tag === "PROPN");
    if (upos === "INTJ" && word.head) return { ...word, xpos, upos, deprel: "discourse" };
    if (xpos === "助詞-終助詞" && word.head && word.head < word.id) return { ...word, xpos, upos, deprel: "mark" };
    if (!bothNouns && word.head) doubted.add(word.id);
    return { ...word, xpos, upos };
  });
  const { words } = upgradeSentence({ ...sentence, words: retagged });
  const unattached = (word: Word): Word => ({ ...word, head: undefined, deprel: undefined });
  return { ...sentence, words: words.map((word) => (doubted.has(word.id) ? unattached(word) : word)) };
}
