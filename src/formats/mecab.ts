import type { Document, Sentence, Word } from "../document/document.js";
import { singleSpaced } from "../document/white-space.js";
import { memoize } from "../memory/memoize.js";

/** Where a UniDic conjugation type begins in an XPOS such as 動詞-一般-五段-ワア行. */
const CONJUGATION = /-(?=(?:五段|[上下]一段|[カサ]行変格|形容詞|助動詞|無変化型)(?:-|$)|文語)/;
/** In a word with one of these tags, such as では, a last は or へ is a particle. */
const PARTICLE_TAGS = ["ADP", "SCONJ", "CCONJ"];
/** Other words that end in the particle は. */
const ENDS_IN_PARTICLE = /^(?:こんにち|こんばん|今日|今晩|実|また|又)は$/;

export const EOS = "EOS\n";

/** MeCab's default output: a line for each word, and `EOS` after each sentence or for a blank text. */
export function toMecab({ sentences }: Document): string {
  return sentences.map((sentence) => mecabLines(sentence) + EOS).join("") || EOS;
}

export function mecabLines({ words }: Sentence): string {
  let lines = "";
  for (const word of words) lines += knownLine(word);
  return lines;
}

type Written = Pick<Word, "xpos" | "upos" | "inflection" | "lemma" | "reading"> & { line: string };

const MAX_FORMS = 50_000;
const MAX_LINES_OF_FORM = 16;
const writtenFor = memoize((): Written[] => [], MAX_FORMS);

/** `mecabLine`, which takes longer than finding the word did, so it is kept for the words that come again. */
function knownLine(word: Word): string {
  const { xpos, upos, inflection, lemma, reading } = word;
  const written = writtenFor(word.form);
  for (const each of written) {
    const isTaggedAlike = each.xpos === xpos && each.upos === upos && each.inflection === inflection;
    if (isTaggedAlike && each.lemma === lemma && each.reading === reading) return each.line;
  }
  const line = mecabLine(word);
  if (written.length < MAX_LINES_OF_FORM) written.push({ xpos, upos, inflection, lemma, reading, line });
  return line;
}

/**
 * The form, a tab, and CSV in IPADIC's nine places, which MeCab's readers expect: four of part of speech, conjugation
 * type, conjugated form, lemma, reading and pronunciation. The tags are UniDic's, and `*` is an empty field.
 */
export function mecabLine(word: Word): string {
  const { form, xpos, upos = "*", inflection, lemma, reading } = word;
  const [tag, ...conjugation] = (xpos ?? upos).split(CONJUGATION);
  const [first, second, third, ...rest] = tag.split("-");
  const tags = [first, second, third, rest.join("-"), conjugation.join("-"), inflection];
  const fields = [...tags, lemma, reading, pronunciation(word)].map((field) => quoted(singleSpaced(field || "*")));
  // Joined, it is one flat string, which is copied sooner than a chain of its parts.
  return [singleSpaced(form), "\t", fields.join(","), "\n"].join("");
}

/** Long vowels stay as they are spelled, since kana cannot tell 講師, コーシ, from 子牛, コウシ. */
function pronunciation({ form, upos = "", reading }: Word): string | undefined {
  const sounds = reading?.replaceAll("ヂ", "ジ").replaceAll("ヅ", "ズ").replaceAll("ヲ", "オ");
  if (!PARTICLE_TAGS.includes(upos) && !ENDS_IN_PARTICLE.test(form)) return sounds;
  return sounds?.replace(/ハ$/, "ワ").replace(/^ヘ$/, "エ");
}

function quoted(field: string): string {
  return /[",]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field;
}
