/** Which words are negations. */
import type { Word } from "../../../document/document.js";
import type { Tag } from "./tags.js";

const NEGATIVE_AUXILIARIES = /^(?:ない|ず|まい|まじ|じ|へん|なんだ)$/;
/** ではない and ことができない deny. かもしれない, なければならない and their like only look as if they did. */
const NEGATIVE_COMPOUNDS = /^(?!かも|なけれ|なくて|ねば|に過ぎ|に違い|ざるを|しか|ほか).+(?:ない|ません)$/;
const NEGATIVE_PREFIXES = /^[不非無未反]$/;

/** The parts of speech on which Universal Dependencies allows `Polarity` in Japanese. */
const POLAR_TAGS: ReadonlySet<string | undefined> = new Set(["ADJ", "AUX", "NOUN", "SCONJ", undefined]);

/** The stem of ない before すぎる, which a long unit joins to it. */
export const EXCESSIVE_NEGATION = /^[な無]さ?(?:すぎ|過ぎ)/;

const KANSAI = /[へひ]ん/;
/** The last kana of a verb's stem. ひん follows only the i row. */
const STEM = /(?:[かがさたなばまらわえけげせてでねべめれ]へ|[きぎしじちにびみり][へひ]|いひ)$/;
/** A stem of one syllable is drawn out, as in せえへん, 見いひん and きやへん. */
const LONG_STEM = /(?:[せけこ来寝出][えぇおぉー]|[しきみい来見居着][いぃーや])[へひ]$/;
/** These end in 変 or 辺. */
const LOOKALIKE = /(?:たい|大|[こそど]こい?ら)へ$/;
/** What follows the adjective 変 or the noun 辺, or goes on with another word, and never follows an auxiliary. */
const NOUN_GOES_ON = /^(?:[にだをがはじぴ]|な[^あぁーら\p{P}]|てこ|やり|しゅ|ぱん)/u;

/** Whether a word with this tag and normal form is a negation. 少ない and つまらない are words of their own. */
export function isNegation({ family, top }: Tag, norm: string): boolean {
  if (top === "接頭辞") return NEGATIVE_PREFIXES.test(norm);
  if (family === "adjective") return norm === "無い" || norm === "ない";
  if (EXCESSIVE_NEGATION.test(norm)) return true;
  return (
    family === "auxiliary" && (norm === "無い" || NEGATIVE_AUXILIARIES.test(norm) || NEGATIVE_COMPOUNDS.test(norm))
  );
}

/**
 * Whether a word holds the へん or ひん of Kansai speech. The treebank has neither, so the parser may join it to its verb,
 * cut it in two or tag it as a noun, and it is known by what is written around it.
 */
export function holdsKansaiNegation(words: readonly Word[], index: number): boolean {
  const { form, upos } = words[index];
  if ((form === "へ" || form === "ひ") && words[index + 1]?.form === "ん") {
    const before = words.slice(Math.max(0, index - 2), index);
    const joined = [...before, { ...words[index], form: `${form}ん` }, ...words.slice(index + 2, index + 4)];
    return holdsKansaiNegation(joined, before.length);
  }
  const at = form.length < 2 || !form.includes("ん") ? -1 : form.search(KANSAI);
  if (at < 0) return false;
  const [previous, next] = [words[index - 1], words[index + 1]];
  const before = (words[index - 2]?.form ?? "") + (previous?.form ?? "") + form.slice(0, at + 1);
  const after = form.slice(at + 2) + (next?.form ?? "") + (words[index + 2]?.form ?? "");
  if (LOOKALIKE.test(before) || NOUN_GOES_ON.test(after)) return false;
  if (LONG_STEM.test(before)) return true;
  if (at > 1 || (at > 0 && (upos === "VERB" || upos === "AUX"))) return STEM.test(before);
  // A verb in its plain or past form stands before the noun, as in 曲がったへん.
  if (previous?.upos === "VERB") return STEM.test(before) || /\p{sc=Han}.$/u.test(before);
  return /^(?:AUX|SCONJ)$/.test(previous?.upos ?? "") && /[てでれせらま]へ$/.test(before);
}

/**
 * Gives a word `Polarity=Neg`, or takes it away. `listed` is what `isNegation` says of it. The tagger's own guess does
 * not count: it learns the feature with the tag, and so gives it to any rare prefix.
 */
export function setPolarity(words: Word[], index: number, listed: boolean): void {
  const word = words[index];
  // A verb has the feature only where its negation was left in one word with it.
  const bears = listed && (POLAR_TAGS.has(word.upos) || (word.upos === "VERB" && word.form.length > 2));
  // Before すぎる, なさ is of ない, though it may be tagged as the verb なす.
  const exceeds = word.form === "なさ" && EXCESSIVE_NEGATION.test(word.form + words[index + 1]?.form);
  if (bears || exceeds || holdsKansaiNegation(words, index)) word.feats = { ...word.feats, Polarity: "Neg" };
  else if (word.feats.Polarity === "Neg") {
    const { Polarity: _, ...others } = word.feats;
    word.feats = others;
  }
}
