/** Turns a tagged word into pieces, each a short unit with the analyses that it may have. */

import type { Lexicon } from "../lexicon/lexicon.js";
import { DIGITS, scriptOf } from "../lexicon/scripts.js";
import { type Analysis, cheapestOf, unknownAnalysis } from "./analysis.js";
import { favourUsual, guessedAnalyses, listedAnalyses, mistaggedAnalyses, ranked } from "./candidates.js";
import { type ChoiceModel, contenders } from "./choice-model.js";
import { counterReading } from "./counters.js";
import { hashOf } from "./hashes.js";
import type { Lookup } from "./lexemes.js";
import { NUMERALS, readNumber } from "./numerals.js";
import { type ShortUnit, shortUnitCutter } from "./short-units.js";
import { conjugates, type Tag } from "./tags.js";
import type { Vocabulary } from "./vocabulary.js";

export interface Piece {
  key: string;
  tag: Tag;
  /** The tag of the word that it is part of. */
  wordTag: Tag;
  /** Never empty. */
  candidates: Analysis[];
  /** Its candidate, if it has only one. */
  only: Analysis | undefined;
  /** Whether it is one of several single kanji that a name was cut into. */
  isGuess: boolean;
  /** Whether the candidates differ in more than their conjugated form. */
  ambiguous: boolean;
  /** Its reading, if it is a number. */
  number?: string;
  /** Whether the rules read it after a number. */
  isCounter: boolean;
  /** Whether it may open a number. A sentence with no such piece is not searched for numbers. */
  hasNumeral: boolean;
  /** The conjugated form that a verb before it has, if its spelling allows. */
  wantsForm: string | undefined;
  /** Whether it says what the sentence is about, as particles and marks do not. */
  isContent: boolean;
  /** Rules out most compounds that might start with it: see `Vocabulary.followers`. */
  followers: number;
  /** What the choice among a neighbour's candidates sees of it. */
  hash: number;
  tagHash: number;
  shapeHash: number;
}

/** All that the forms of words are found in. */
export interface Sources {
  lexicon: Lexicon;
  lookup: Lookup;
  choices: ChoiceModel;
  vocabulary?: Vocabulary;
  /** Whether the words are long units. */
  long: boolean;
}

export const IMPERATIVE = "命令形";
const NUMERAL = new RegExp(`^[${NUMERALS}]+$|^[${NUMERALS}].*[分日]$|\\d`);
const KANJI = /\p{sc=Han}/u;
const ONE_KANJI = /^\p{sc=Han}$/u;
const JAPANESE = /[ぁ-ゖァ-ヺ\p{sc=Han}]/u;

/** One hiragana that conjugates, as し does, starts none. */
const mayOpenCompound = (key: string, tag: Tag): boolean => key.length > 1 || key > "ゖ" || !conjugates(tag);

function newPiece({ choices, vocabulary }: Sources, key: string, tag: Tag, analyses: Analysis[]): Piece {
  const all = analyses.length > 1 ? ranked(analyses, tag) : analyses;
  const cheapest = cheapestOf(all);
  if (all.length > 1 && vocabulary) favourUsual(vocabulary, all, tag);
  const candidates = all.length > 1 ? contenders(all, choices) : [cheapest];
  const first = candidates[0];
  const script = scriptOf(key.charCodeAt(0));
  const isFigure = script === DIGITS;
  const number = isFigure || tag.xpos === "名詞-数詞" ? readNumber(key) : undefined;
  const isContent = !isFigure && tag.family !== "particle" && tag.family !== "auxiliary" && tag.family !== "symbol";
  return {
    only: candidates.length === 1 ? first : undefined,
    hasNumeral: tag.xpos === "名詞-数詞" || NUMERAL.test(key),
    followers: isContent && vocabulary && mayOpenCompound(key, tag) ? vocabulary.followers(key) : 0,
    isGuess: false,
    key,
    tag,
    wordTag: tag,
    candidates,
    ambiguous:
      candidates.length > 1 && candidates.some(({ norm, reading }) => norm !== first.norm || reading !== first.reading),
    number,
    isCounter: tag.family === "other" && counterReading(key) !== undefined,
    wantsForm: key === "ば" ? "仮定形-一般" : tag.xpos === "補助記号-句点" ? IMPERATIVE : undefined,
    isContent,
    hash: hashOf(isFigure ? "0" : conjugates(tag) ? cheapest.lemma : key),
    tagHash: tag.hash,
    shapeHash: hashOf(tag.top, " ", cheapest.sound, " ", String(script), " ", String(Math.min(key.length, 3))),
  };
}

/** Whether a verb or adjective in kanji was left in one word with its auxiliaries, as 寝 in 寝ちゃっ. */
export function isUncutVerb([first, ...rest]: readonly ShortUnit[]): boolean {
  const isVerb = first.tag.family === "verb" || first.tag.family === "adjective";
  return isVerb && rest.length > 0 && rest.every(({ tag }) => tag.family === "auxiliary") && KANJI.test(first.key);
}

/** Whether two single kanji of a name meet here. In a long unit they may be two names, or a name and a title. */
function isGuess(units: ShortUnit[], at: number, given: Tag, long: boolean): boolean {
  const [unit, next] = [units[at], units[at + 1]];
  if (!given.isName || !next || !ONE_KANJI.test(unit.key) || !ONE_KANJI.test(next.key)) return false;
  return !long || (given.isPerson && next.tag.isPerson && !unit.tag.xpos.endsWith("姓"));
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
export function pieceFinder(sources: Sources): (key: string, tag: Tag) => Piece[] {
  const { lexicon, lookup, long } = sources;
  const cut = shortUnitCutter(lexicon);
  const pieceOf = (key: string, tag: Tag, analyses: Analysis[]): Piece => newPiece(sources, key, tag, analyses);

  function unitPieces(units: ShortUnit[], wordTag: Tag): Piece[] {
    const pieces: Piece[] = [];
    for (const [at, { key, tag }] of units.entries()) {
      const listed = listedAnalyses(lookup, key, tag);
      const piece = pieceOf(key, tag, listed.length > 0 ? listed : [unknownAnalysis(key, tag)]);
      piece.wordTag = wordTag;
      piece.isGuess = isGuess(units, at, wordTag, long);
      pieces.push(piece);
    }
    return pieces;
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
    const pieces = units.length > 1 ? unitPieces(units, tag) : [];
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
    if (units.length > 1) return unitPieces(units, tag);
    return [pieceOf(key, tag, listed)];
  };
}
