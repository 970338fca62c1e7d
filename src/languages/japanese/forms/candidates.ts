/** Narrows a form's analyses down by the tag that the word already has. */

import { conjugationTypeOf, deconjugate } from "../../../segment/conjugation.js";
import { type Analysis, cheapestOf, hashOf, NO_CONNECTION, unknownAnalysis } from "./analysis.js";
import { countedReadings, counterReading } from "./counters.js";
import type { Lookup } from "./lexemes.js";
import { readNumber } from "./numerals.js";
import { changeEnding, kanaReading, plainSpellings, withoutIterationMarks } from "./spelling.js";
import { conjugates, disagreement, type Tag } from "./tags.js";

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
    if (found.length > 0)
      return found.map((analysis) => Object.assign(analysis, { reading: reading ?? analysis.reading }));
  }
  return [];
}

/** For a known word under a tag that it never has. A stem such as 書き may well be a noun, and then keeps its form. */
export function mistaggedAnalyses(lookup: Lookup, key: string, given: Tag): Analysis[] {
  return lookup(key).map((analysis) => {
    const isStem = /^(連用形-一般|語幹)/.test(analysis.inflection ?? "");
    const keepsForm = given.isName || given.family === "symbol" || isStem;
    return keepsForm ? Object.assign(analysis, { lemma: key, norm: key, inflection: undefined }) : analysis;
  });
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
  return deconjugate(spelling, type).map(({ lemma, inflection }) => {
    const model = MODEL_WORDS.get(type.replace(/^[上下]一段.*/, "一段")) ?? "";
    const known = lookup(changeEnding(model, lemma, spelling) ?? "").find((each) => each.inflection === inflection);
    const connection = known?.connection ?? NO_CONNECTION;
    return Object.assign(unknownAnalysis(key, given), { lemma, norm: lemma, inflection, connection });
  });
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
  const isPotential = (other: Analysis): boolean =>
    other.tag.conjugationType === given.conjugationType && other.norm === norm;
  const mayBePotential = given.conjugationType?.startsWith("下一段") && tag.conjugationType?.startsWith("五段");
  return mayBePotential && analyses.some(isPotential) ? 0 : disagreement(given, tag);
}

/** Adds the price of disagreeing with the tag. Of analyses that say the same, only those with the best tag stay. */
export function ranked(analyses: Analysis[], given: Tag): Analysis[] {
  if (analyses.length === 1 || !given.xpos) return analyses;
  const prices = analyses.map((analysis) => priceOf(analysis, analyses, given));
  for (let index = 0; index < analyses.length; index++) analyses[index].cost += prices[index];
  return analyses.filter(({ lemma, norm, reading }, index) => {
    const saysTheSame = (other: Analysis): boolean =>
      other.reading === reading && other.norm === norm && other.lemma === lemma;
    return !analyses.some((other, at) => prices[at] < prices[index] && saysTheSame(other));
  });
}
