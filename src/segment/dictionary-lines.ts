/** A user's entries as lines of one string, with a line for each form of a word that conjugates. */
import type { DictionaryEntry } from "../document/dictionary-entry.js";
import { excerpt, KugiriError } from "../document/errors.js";
import { toKatakana } from "../script/kana.js";
import { toPinyin } from "../script/pinyin.js";
import { type ConjugatedForm, conjugate, conjugationTypeOf } from "./conjugation.js";

/** Checked entries as one string, which another thread takes far sooner than it would a list. */
export interface PackedDictionary {
  /** For each form: its key, its `Forced` and the fields of `Description`, with tabs between and a line feed. */
  lines: string;
  count: number;
}

const NO_EDGE = "-";
export const LAST_EDGE = ">";
export const BOTH_EDGES = "+";
export type Forced = typeof NO_EDGE | typeof LAST_EDGE | typeof BOTH_EDGES;

/** What an entry says of one form. A field is empty if the model is to fill it. */
export interface Description {
  upos: string;
  xpos: string;
  lemma: string;
  norm: string;
  reading: string;
  entity: string;
  /** The conjugated forms that are spelled so, likeliest first. */
  inflections: string[];
}

/** Width, composition and the kind of space do not matter to a match. */
export function matchKey(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, " ");
}

function writeLine(entry: DictionaryEntry, forced: Forced, inflections: string[] = []): string {
  const { form, upos, xpos, lemma, norm, entity } = entry;
  const reading = entry.reading && (toPinyin(entry.reading, form) ?? toKatakana(entry.reading.normalize("NFKC")));
  const fields = [matchKey(form.trim()), forced, upos, xpos, lemma, norm, reading, entity, inflections.join()];
  return `${composed(fields.join("\t"))}\n`;
}

/** NFC, but for the compatibility ideographs, with which names are spelled on purpose. */
function composed(text: string): string {
  return text.replace(/[^\uf900-\ufaff\u{2f800}-\u{2fa1f}]+/gu, (run) => run.normalize("NFC"));
}

export function readLine(lines: string, start: number): Description {
  const [, , upos, xpos, lemma, norm, reading, entity, inflections] = lines
    .slice(start, lines.indexOf("\n", start))
    .split("\t");
  return { upos, xpos, lemma, norm, reading, entity, inflections: inflections ? inflections.split(",") : [] };
}

/** A conjugated form this long is seldom the start of another word, though the network may not know where it ends. */
const TELLING_LENGTH = 3;

/** Whether a conjugated form has no ending, so that it may just as well be a noun: 着 of 着る. */
export function isBareStem(form: string): boolean {
  return !/[ぁ-ゖ]$/.test(form);
}

/** Every form of an entry that has a conjugation type, in `conjugation` or at the end of `xpos`. */
export function formsOf({ form, xpos, reading, conjugation }: DictionaryEntry): ConjugatedForm[] {
  const type = conjugationTypeOf((conjugation || xpos || "").normalize("NFKC"));
  const forms = type ? conjugate(matchKey(form.trim()), type, reading?.normalize("NFKC")) : [];
  if (forms.length || !conjugation) return forms;
  const advice =
    "Give the dictionary form, and a type such as 五段-ラ行, 上一段-カ行, 下一段-ア行, サ行変格 or 形容詞.";
  throw new KugiriError("dictionary-entry", `${excerpt(form)} cannot conjugate as ${excerpt(conjugation)}. ${advice}`);
}

function conjugatedLines(entry: DictionaryEntry, forms: ConjugatedForm[]): string[] {
  const type = conjugationTypeOf((entry.conjugation || entry.xpos || "").normalize("NFKC"));
  const isAdjective = type === "形容詞";
  const lemma = entry.lemma || entry.form.trim();
  const shared = {
    upos: entry.upos || (isAdjective ? "ADJ" : "VERB"),
    xpos: entry.xpos || `${isAdjective ? "形容詞" : "動詞"}-一般-${type}`,
    lemma,
    norm: entry.norm,
    entity: entry.entity,
  };
  return Array.from(new Set(forms.map(({ form }) => form)), (form) => {
    const alike = forms.filter((each) => each.form === form);
    let forced: Forced = form.length >= TELLING_LENGTH ? LAST_EDGE : NO_EDGE;
    if (entry.force) forced = BOTH_EDGES;
    if (isBareStem(form)) forced = NO_EDGE;
    const inflections = alike.map(({ inflection }) => inflection);
    return writeLine({ ...shared, form, reading: alike[0].reading }, forced, inflections);
  });
}

/** Conjugated forms come first, so that an entry of its own replaces one that is spelled the same. */
export function packDictionary(entries: DictionaryEntry[]): PackedDictionary {
  const conjugated: string[] = [];
  const plain: string[] = [];
  for (const entry of entries) {
    const forms = entry.conjugation || entry.xpos ? formsOf(entry) : [];
    if (forms.length) conjugated.push(...conjugatedLines(entry, forms));
    else plain.push(writeLine(entry, entry.force ? BOTH_EDGES : NO_EDGE));
  }
  return { lines: conjugated.join("") + plain.join(""), count: conjugated.length + plain.length };
}
