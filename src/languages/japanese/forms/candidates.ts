/**
 * Narrows a form's analyses down by the tag that the word already has. Here and in the other files that every new word
 * passes through, lists are built by `push`: V8's optimised `map` makes another kind of array, and all that reads it
 * would be compiled again.
 */

import { conjugationTypeOf, deconjugate } from "../../../segment/conjugation.js";
import { type Analysis, cheapestOf, isStem, NO_CONNECTION, unknownAnalysis } from "./analysis.js";
import { countedReadings, counterReading } from "./counters.js";
import { hashOf } from "./hashes.js";
import type { Lookup } from "./lexemes.js";
import { readNumber } from "./numerals.js";
import { changeEnding, kanaReading, plainSpellings, withoutIterationMarks } from "./spelling.js";
import { conjugates, disagreement, type Tag } from "./tags.js";
import type { Kind, Vocabulary } from "./vocabulary.js";

/** Analyses of the given tag's own family are best. Verbs, adjectives and auxiliaries may also stand for each other. */
function fitting(analyses: Analysis[], given: Tag): Analysis[] {
  if (!given.xpos || (analyses.length === 1 && analyses[0].tag === given)) return analyses;
  if (given.family === "particle" || given.family === "auxiliary") {
    const exact = analyses.filter(({ tag }) => tag.xpos === given.xpos);
    if (exact.length > 0) return exact;
  }
  const related = analyses.filter(({ tag }) => tag.family === given.family);
  if (related.length > 0 || !conjugates(given)) return related;
  return analyses.filter(({ tag }) => conjugates(tag));
}

/** What it costs to read a listed word as a number and its counter. */
const COUNT_COST = 16;

/** 十分 and 何時 are words of their own, but may also be ten minutes and what hour. */
function withCount(key: string, analyses: Analysis[]): Analysis[] {
  const found = /^([一二三四五六七八九十百千]+|何)(.+)$/.exec(key);
  if (!found) return analyses;
  const [, numeral, counter] = found;
  const counted = counterReading(counter);
  const number = counted && (numeral === "何" ? "ナン" : readNumber(numeral));
  if (!counted || !number) return analyses;
  const reading = countedReadings(number, counter, counted, false).join("");
  if (analyses.some((analysis) => analysis.reading === reading)) return analyses;
  const cheapest = cheapestOf(analyses);
  const count = Object.assign(unknownAnalysis(key, cheapest.tag), cheapest, { norm: key, reading });
  count.cost += COUNT_COST;
  count.id = hashOf(key, reading, cheapest.sound);
  return [...analyses, count];
}

/** The analyses of `key`, or of a plainer spelling of it, that fit the tag. */
export function listedAnalyses(lookup: Lookup, key: string, given: Tag): Analysis[] {
  const direct = fitting(lookup(key), given);
  if (direct.length > 0) return withCount(key, direct);
  const reading = kanaReading(key);
  const spellings = given.isName ? [withoutIterationMarks(key)] : plainSpellings(key, conjugates(given));
  for (const spelling of new Set(spellings)) {
    const found = spelling === key ? [] : fitting(lookup(spelling), given);
    for (const analysis of found) analysis.reading = reading ?? analysis.reading;
    if (found.length > 0) return found;
  }
  return [];
}

/** For a known word under a tag that it never has. A stem such as 書き may well be a noun, and then keeps its form. */
export function mistaggedAnalyses(lookup: Lookup, key: string, given: Tag): Analysis[] {
  const analyses = lookup(key);
  for (const analysis of analyses) {
    const keepsForm = given.isName || given.family === "symbol" || isStem(analysis);
    if (keepsForm) Object.assign(analysis, { lemma: key, norm: key, inflection: undefined });
  }
  return analyses;
}

/** A verb made from katakana, such as バズる, is of the ラ row, though its っ would suit other rows too. */
const COINED_VERB = /[ァ-ヺー](?:[っらりるれろ]|ろう)$/;

/**
 * An unknown verb or adjective, conjugated backwards by its type. It connects to its neighbours as a known word of
 * that type does, which tells 終止形 from 連体形.
 */
export function guessedAnalyses(lookup: Lookup, key: string, given: Tag): Analysis[] {
  const tagged = conjugationTypeOf(given.xpos);
  if (!tagged) return [];
  const spelling = key.replace(/(?<=[ぁ-ゖ])[ー〜~]+/g, "");
  const type = tagged.startsWith("五段") && COINED_VERB.test(spelling) ? "五段-ラ行" : tagged;
  const guessed: Analysis[] = [];
  for (const { lemma, inflection } of deconjugate(spelling, type)) {
    const model = MODEL_WORDS.get(type.replace(/^[上下]一段.*/, "一段")) ?? "";
    const known = lookup(changeEnding(model, lemma, spelling) ?? "").find((each) => each.inflection === inflection);
    const connection = known?.connection ?? NO_CONNECTION;
    guessed.push(Object.assign(unknownAnalysis(key, given), { lemma, norm: lemma, inflection, connection }));
  }
  return guessed;
}

const MODEL_WORDS = new Map([
  ["五段-カ行", "働く"],
  ["五段-ガ行", "泳ぐ"],
  ["五段-サ行", "渡す"],
  ["五段-タ行", "勝つ"],
  ["五段-バ行", "遊ぶ"],
  ["五段-マ行", "読む"],
  ["五段-ラ行", "走る"],
  ["五段-ワア行", "笑う"],
  ["一段", "食べる"],
  ["サ行変格", "関する"],
  ["形容詞", "寒い"],
]);

/** 歩け is the imperative of 歩く or a stem of its potential 歩ける. What follows tells them apart better than a tag. */
function priceOf({ tag, norm }: Analysis, analyses: Analysis[], given: Tag): number {
  if (tag === given) return 0;
  const isPotential = (other: Analysis): boolean =>
    other.tag.conjugationType === given.conjugationType && other.norm === norm;
  const mayBePotential = given.conjugationType?.startsWith("下一段") && tag.conjugationType?.startsWith("五段");
  return mayBePotential && analyses.some(isPotential) ? 0 : disagreement(given, tag);
}

const sayTheSame = (a: Analysis, b: Analysis): boolean =>
  a.reading === b.reading && a.norm === b.norm && a.lemma === b.lemma;

/** Adds the price of disagreeing with the tag. Of analyses that say the same, only those with the best tag stay. */
export function ranked(analyses: Analysis[], given: Tag): Analysis[] {
  if (!given.xpos) return analyses;
  const prices: number[] = [];
  for (const analysis of analyses) prices.push(priceOf(analysis, analyses, given));
  const kept: Analysis[] = [];
  for (let index = 0; index < analyses.length; index++) {
    const analysis = analyses[index];
    analysis.cost += prices[index];
    let at = 0;
    while (at < analyses.length && !(prices[at] < prices[index] && sayTheSame(analyses[at], analysis))) at++;
    if (at === analyses.length) kept.push(analysis);
  }
  return kept;
}

/** What it costs to read a word in another way than its everyday one. */
const UNUSUAL_COST = 28;

function isUsual(vocabulary: Vocabulary, kind: Kind, { lemma, reading = "", inflection }: Analysis): boolean {
  const usual = vocabulary.readings(lemma, kind, inflection ? lemma.search(/[ぁ-ゖ]*$/) : lemma.length);
  return usual.some((stem) => (inflection ? reading.startsWith(stem) : reading === stem));
}

/** Raises the cost of the other analyses, if some have an everyday reading. That of a place is not known. */
export function favourUsual(vocabulary: Vocabulary, analyses: Analysis[], given: Tag): void {
  if ((given.isName && !given.isPerson) || analyses.every(({ reading }) => reading === analyses[0].reading)) return;
  const usual = analyses.filter((each) => isUsual(vocabulary, given.isPerson ? "usual-person" : "usual-word", each));
  if (usual.length === 0) return;
  for (const analysis of analyses) {
    if (!usual.some(({ reading }) => reading === analysis.reading)) analysis.cost += UNUSUAL_COST;
  }
}
