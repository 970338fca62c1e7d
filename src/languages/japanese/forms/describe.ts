/** Gives tagged words their lemma, normal form, reading, conjugated form and polarity. */

import type { Word } from "../../../document/document.js";
import { hashText } from "../../../encoders/hash.js";
import { LONGEST_MEMOIZED } from "../../../memory/memoize.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Analysis } from "./analysis.js";
import { type ChoiceModel, chooser } from "./choice.js";
import { compoundNorm, longUnitNorm } from "./compounds.js";
import { readCounts } from "./counting.js";
import type { Lookup } from "./lexemes.js";
import { isNegation, setPolarity } from "./negation.js";
import { isUncutVerb, type Piece, pieceFinder } from "./pieces.js";
import { changeEnding, kanaReading, keyOf, withPlainWidth } from "./spelling.js";
import { conjugates, parseTag, type Tag } from "./tags.js";

/** What is known of a form under a tag, whatever the context. */
export interface WordEntry {
  form: string;
  hash: number;
  xpos: string;
  key: string;
  tag: Tag;
  pieces: Piece[];
  /** What followed from each choice for its pieces that has been made, by the number of that choice. */
  descriptions: (Description | undefined)[];
  /** The next entry in its bucket. */
  next: WordEntry | undefined;
}

interface Description {
  lemma: string;
  norm: string;
  inflection?: string;
  negative: boolean;
}

/** The first forms that are met, which include the common ones, are remembered. */
const MAX_ENTRIES = 20_000;
const BUCKET_BITS = 15;
const MAX_DESCRIPTIONS = 16;
const LENGTHENING = /[ー〜~ぁぃぅぇぉっ]/;

export function entryFinder(lexicon: Lexicon, lookup: Lookup, long: boolean): (word: Word) => WordEntry {
  const findPieces = pieceFinder(lexicon, lookup, long);
  // A `Map` would first have to hash each new string, which takes several times as long.
  const buckets = new Array<WordEntry | undefined>(1 << BUCKET_BITS).fill(undefined);
  let size = 0;
  return ({ form, xpos = "" }) => {
    const hash = hashText(form) >> 1;
    const bucket = Math.imul(hash, 0x9e3779b1) >>> (32 - BUCKET_BITS);
    const first = buckets[bucket];
    for (let entry = first; entry; entry = entry.next) {
      if (entry.hash === hash && entry.xpos === xpos && entry.form === form) return entry;
    }
    const tag = parseTag(xpos);
    const key = keyOf(form);
    const entry: WordEntry = {
      form,
      hash,
      xpos,
      key,
      tag,
      pieces: findPieces(key, tag),
      descriptions: [undefined],
      next: undefined,
    };
    if (size === MAX_ENTRIES || form.length > LONGEST_MEMOIZED) return entry;
    size++;
    // A bucket's first entry is most often its commonest, so it stays first.
    entry.next = first?.next;
    if (first) first.next = entry;
    else buckets[bucket] = entry;
    return entry;
  };
}

/**
 * UniDic files 信じ under 信ずる, but a text that writes 信じ means 信じる. The だ of 読んだ is the past tense た, voiced by
 * the verb before it, and must not pass for the copula.
 */
function spelledLemma({ lemma, tag }: Analysis, key: string): string {
  if (lemma === "だ" && tag.xpos === "助動詞-助動詞-タ") return "た";
  return lemma.endsWith("ずる") && key[lemma.length - 2] === "じ" ? `${lemma.slice(0, -2)}じる` : lemma;
}

function normOf(
  { form, key, tag, pieces }: WordEntry,
  chosen: Analysis[],
  lemma: string,
  inflects: boolean,
  long: boolean,
): string {
  if (tag.family === "symbol" && chosen[0].norm === pieces[0].key) return withPlainWidth(form);
  if (pieces[0].number && /^[\d,]+(?:\.\d+)?$/.test(key)) return key.replaceAll(",", "");
  if (tag.isName) return key;
  if (pieces.length === 1) return long ? longUnitNorm(chosen[0]) : chosen[0].norm;
  return long && tag.top !== "感動詞" ? compoundNorm(pieces, chosen, tag, inflects) : lemma;
}

function describeEntry(entry: WordEntry, chosen: Analysis[], long: boolean): Description {
  const { form, key, tag, pieces } = entry;
  const last = chosen[chosen.length - 1];
  if (tag.family !== "auxiliary" && conjugates(tag) && isUncutVerb(pieces)) {
    const [{ lemma, norm, inflection }] = chosen;
    const negative = chosen.some((each) => isNegation(each.tag, each.norm));
    return { lemma, norm, inflection: last.inflection ?? inflection, negative };
  }
  const whole = pieces.length === 1;
  const inflects = last.inflection !== undefined && (whole || conjugates(tag) || !tag.xpos);
  const isPoliteNegative = !whole && key.endsWith("ません");
  const lastKey = pieces[pieces.length - 1].key;
  const plainLemma =
    whole || (inflects && !isPoliteNegative)
      ? key.slice(0, key.length - lastKey.length) + spelledLemma(last, lastKey)
      : key;
  const norm = normOf(entry, chosen, plainLemma, inflects, long);
  // A lemma loses its lengthening, but keeps the text's widths.
  const changes = plainLemma !== key && (inflects || LENGTHENING.test(key));
  const asWritten = changes ? changeEnding(form, key, plainLemma) : form;
  return {
    lemma: asWritten ?? plainLemma,
    norm,
    inflection: inflects ? last.inflection : undefined,
    negative: isNegation(whole ? last.tag : tag, norm),
  };
}

/** Marks inside a word are silent. Any other piece without a reading leaves the word without one. */
function readingOf({ key, pieces }: WordEntry, readings: (string | undefined)[], first: number): string | undefined {
  let reading = "";
  for (let index = 0; index < pieces.length; index++) {
    const piece = readings[first + index];
    if (piece === undefined && /[\p{L}\p{N}]/u.test(pieces[index].key)) return kanaReading(key);
    reading += piece ?? "";
  }
  return reading || undefined;
}

/** The places, among a sentence's pieces, of those that open a word after a space. */
function spacedPieces(words: Word[], entries: WordEntry[]): Set<number> {
  const spaced = new Set<number>();
  let first = 0;
  for (let index = 0; index < words.length; index++) {
    if (index > 0 && words[index].start > words[index - 1].end) spaced.add(first);
    first += entries[index].pieces.length;
  }
  return spaced;
}

/** Returns a function that describes the words of one sentence in place. What a word already has stays. */
export function describer(
  lexicon: Lexicon,
  lookup: Lookup,
  model: ChoiceModel,
  long: boolean,
): (words: Word[]) => void {
  const entryOf = entryFinder(lexicon, lookup, long);
  const choose = chooser(lexicon, model);

  function descriptionOf(entry: WordEntry, chosen: Analysis[], first: number): Description {
    const { pieces, descriptions } = entry;
    let choice = 0;
    for (let index = 0; index < pieces.length; index++) {
      const { candidates } = pieces[index];
      if (candidates.length > 1) choice = choice * candidates.length + candidates.indexOf(chosen[first + index]);
    }
    const known = choice < descriptions.length ? descriptions[choice] : undefined;
    if (known) return known;
    const description = describeEntry(entry, chosen.slice(first, first + pieces.length), long);
    if (choice < MAX_DESCRIPTIONS) descriptions[choice] = description;
    return description;
  }

  return (words) => {
    const entries: WordEntry[] = [];
    const pieces: Piece[] = [];
    for (let index = 0; index < words.length; index++) {
      const entry = entryOf(words[index]);
      entries.push(entry);
      for (let at = 0; at < entry.pieces.length; at++) pieces.push(entry.pieces[at]);
    }
    const chosen = choose(pieces);
    const readings = chosen.map(({ reading }) => reading);
    if (pieces.some(({ hasNumeral }) => hasNumeral))
      readCounts(pieces, chosen, lookup, spacedPieces(words, entries), readings);
    let first = 0;
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      const entry = entries[index];
      const { lemma, norm, inflection, negative } = descriptionOf(entry, chosen, first);
      const reading = entry.pieces.length === 1 ? readings[first] : readingOf(entry, readings, first);
      word.lemma ??= lemma;
      word.norm ??= norm;
      if (reading) word.reading ??= reading;
      if (inflection) word.inflection ??= inflection;
      setPolarity(words, index, negative);
      first += entry.pieces.length;
    }
  };
}
