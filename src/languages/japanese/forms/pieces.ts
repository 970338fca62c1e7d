/** Turns a tagged word into pieces, each a short unit with the analyses that it may have. */

import type { Lexicon } from "../lexicon/lexicon.js";
import { DIGITS, scriptOf } from "../lexicon/scripts.js";
import { type Analysis, cheapestOf, hashOf, unknownAnalysis } from "./analysis.js";
import { guessedAnalyses, listedAnalyses, mistaggedAnalyses, ranked } from "./candidates.js";
import type { Lookup } from "./lexemes.js";
import { NUMERALS, readNumber } from "./numerals.js";
import { type ShortUnit, shortUnitCutter } from "./short-units.js";
import { conjugates, type Tag } from "./tags.js";

export interface Piece {
  key: string;
  tag: Tag;
  /** Never empty. */
  candidates: Analysis[];
  /** Whether the candidates differ in more than their conjugated form. */
  ambiguous: boolean;
  /** Its reading, if it is a number. */
  number?: string;
  /** Whether it may open a number. A sentence with no such piece is not searched for numbers. */
  hasNumeral: boolean;
  /** The conjugated form that a verb before it has, if its spelling allows. */
  wantsForm: string | undefined;
  /** Whether it says what the sentence is about, as particles and marks do not. */
  isContent: boolean;
  /** What the choice among a neighbour's candidates sees of it. */
  hash: number;
  tagHash: number;
  shapeHash: number;
}

export const IMPERATIVE = "命令形";
const NUMERAL = new RegExp(`^[${NUMERALS}]|\\d`);
const KANJI = /\p{sc=Han}/u;
const JAPANESE = /[ぁ-ゖァ-ヺ\p{sc=Han}]/u;

function pieceOf(key: string, tag: Tag, analyses: Analysis[]): Piece {
  const candidates = ranked(analyses, tag);
  const first = candidates[0];
  const script = scriptOf(key.charCodeAt(0));
  const isFigure = script === DIGITS;
  const number = isFigure || tag.xpos === "名詞-数詞" ? readNumber(key) : undefined;
  const cheapest = cheapestOf(candidates);
  return {
    key,
    tag,
    candidates,
    ambiguous: candidates.some(({ norm, reading }) => norm !== first.norm || reading !== first.reading),
    number,
    hasNumeral: NUMERAL.test(key),
    wantsForm: key === "ば" ? "仮定形-一般" : tag.xpos === "補助記号-句点" ? IMPERATIVE : undefined,
    isContent: !isFigure && tag.family !== "particle" && tag.family !== "auxiliary" && tag.family !== "symbol",
    hash: hashOf(isFigure ? "0" : conjugates(tag) ? cheapest.lemma : key),
    tagHash: hashOf(tag.conjugationType ? tag.top : tag.xpos),
    shapeHash: hashOf(tag.top, " ", cheapest.sound, " ", String(script), " ", String(Math.min(key.length, 3))),
  };
}

/** Whether a verb or adjective in kanji was left in one word with its auxiliaries, as 寝 in 寝ちゃっ. */
export function isUncutVerb([first, ...rest]: readonly ShortUnit[]): boolean {
  const isVerb = first.tag.family === "verb" || first.tag.family === "adjective";
  return isVerb && rest.length > 0 && rest.every(({ tag }) => tag.family === "auxiliary") && KANJI.test(first.key);
}

/** As long units, であっ and だから are made of function words, and are not 出会う and 宝. */
function isCompoundFunctionWord(key: string, given: Tag, listed: Analysis[]): boolean {
  if (given.top === "接続詞") return key.startsWith("だ") && !listed.some(({ tag }) => tag.top === given.top);
  if (given.family !== "auxiliary" || !/^[てで][あいおきくこみ]/.test(key)) return false;
  return !listed.some(({ tag }) => tag.conjugationType === given.conjugationType);
}

function cheapestReading(pieces: Piece[]): string | undefined {
  const readings = pieces.map(({ candidates }) => cheapestOf(candidates).reading);
  return readings.includes(undefined) ? undefined : readings.join("");
}

/** A word that the lexicon lists is one piece. So is one that cannot be cut into pieces that fit its tag. */
export function pieceFinder(lexicon: Lexicon, lookup: Lookup, long: boolean): (key: string, tag: Tag) => Piece[] {
  const cut = shortUnitCutter(lexicon);

  function unitPiece({ key, tag }: ShortUnit): Piece {
    const listed = listedAnalyses(lookup, key, tag);
    return pieceOf(key, tag, listed.length > 0 ? listed : [unknownAnalysis(key, tag)]);
  }

  /** The last unit of an unknown verb may be a real verb by chance, as the る of バズる is. */
  function endsAsTagged(units: ShortUnit[], given: Tag): boolean {
    const { key, tag } = units[units.length - 1];
    if (long && given.family === "auxiliary") return conjugates(tag);
    if (isUncutVerb(units)) return true;
    if (tag.family !== given.family) return false;
    if (tag.conjugationType === "サ行変格") return given.conjugationType === "サ行変格" || (long && key.length > 1);
    return KANJI.test(key) || (key.length > 1 && (long || tag.conjugationType === given.conjugationType));
  }

  function unlistedPieces(key: string, tag: Tag): Piece[] {
    const mistagged = mistaggedAnalyses(lookup, key, tag);
    const isCompound = long && tag.xpos !== "" && (conjugates(tag) || tag.family === "particle");
    if (mistagged.length > 0 && !isCompound) return [pieceOf(key, tag, mistagged)];
    // A short unit in kana is its own reading, so its parts would add nothing.
    const hasParts = long || conjugates(tag) ? JAPANESE.test(key) || /^\d/.test(key) : KANJI.test(key);
    const units = hasParts ? cut(key, tag) : [];
    const pieces = units.length > 1 ? units.map(unitPiece) : [];
    if (pieces.length > 0 && (!conjugates(tag) || endsAsTagged(units, tag))) return pieces;
    const guessed = mistagged.length > 0 ? mistagged : guessedAnalyses(lookup, key, tag);
    const reading = pieces.length > 0 ? cheapestReading(pieces) : undefined;
    for (const analysis of guessed) analysis.reading ??= reading;
    if (guessed.length > 0) return [pieceOf(key, tag, guessed)];
    return pieces.length > 0 ? pieces : [pieceOf(key, tag, [unknownAnalysis(key, tag)])];
  }

  return (key, tag) => {
    const listed = listedAnalyses(lookup, key, tag);
    if (listed.length === 0) return unlistedPieces(key, tag);
    const units = long && isCompoundFunctionWord(key, tag, listed) ? cut(key, tag) : [];
    if (units.length > 1) return units.map(unitPiece);
    return [pieceOf(key, tag, listed)];
  };
}
