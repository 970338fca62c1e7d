/** Finds the vocabulary's compounds and names among a sentence's pieces, and gives each piece its share of the reading. */
import { NO_CONNECTION } from "./analysis.js";
import type { Piece } from "./pieces.js";
import { type ReadSentence, setReading } from "./sentence.js";
import { kanaReading } from "./spelling.js";
import { ENDS_HERE, followerBit, type Kind, NO_RECORD, openingHash, type Vocabulary } from "./vocabulary.js";

const NO_MATCH = 0;

/** The end of the pieces from `first` that spell the record. The last piece of a phrase may go on with its ending. */
function matchEnd(vocabulary: Vocabulary, record: number, pieces: readonly Piece[], first: number): number {
  const length = vocabulary.length(record);
  let end = first;
  let offset = 0;
  for (; offset < length; offset += pieces[end++].key.length) {
    if (end === pieces.length || !vocabulary.agrees(record, offset, pieces[end].key)) return NO_MATCH;
  }
  if (vocabulary.kind(record) !== "phrase") return offset === length ? end : NO_MATCH;
  // 向かう starts as 向う does, and 出る as 出す.
  const { key, candidates } = pieces[end - 1];
  const stem = key.length - (offset - length);
  const fits = candidates.some(
    ({ lemma, inflection }) =>
      inflection && lemma.length === stem + 1 && lemma.charCodeAt(stem) === vocabulary.character(record, length),
  );
  return fits && (stem === key.length || kanaReading(key.slice(stem))) ? end : NO_MATCH;
}

/** A record for one piece only makes up for what UniDic lacks: the word, or that reading of a common word or a town. */
function isLacking({ candidates, wordTag, key }: Piece, kind: Kind, reading: string): boolean {
  if (candidates[0].connection === NO_CONNECTION) return true;
  if (kind !== "word" || wordTag.isPerson) return false;
  if (wordTag.isName) return /[市区町村]$/.test(key);
  return key.length > 2 && !candidates.some((each) => each.reading === reading);
}

const isNumber = (piece?: Piece): boolean => piece?.number !== undefined;

const counts = (piece?: Piece): boolean => isNumber(piece) || piece?.isCounter === true;

/** A number is read by rule with its counter, unless a compound holds all of both and more, as 二人三脚 does. */
function cutsNumber(pieces: readonly Piece[], first: number, end: number, kind: Kind): boolean {
  if (first > 0 && isNumber(pieces[first - 1]) && (counts(pieces[first]) || pieces[first].tag.isCounter)) return true;
  if (isNumber(pieces[end - 1]) && counts(pieces[end])) return true;
  if (!isNumber(pieces[first])) return false;
  const matched = pieces.slice(first, end);
  // Three digits in kanji that count nothing may be a word, as 五七五 is.
  if (/^[一二三四五六七八九]{3,}$/.test(matched.reduce((text, { key }) => text + key, ""))) return kind !== "word";
  return counts(pieces[end - 1]) && matched.slice(0, -1).every(isNumber);
}

/** Two kanji often meet by chance, so they make a name only if they are tagged as one. */
function fitsTags(vocabulary: Vocabulary, record: number, matched: readonly Piece[]): boolean {
  const isShort = vocabulary.length(record) < (matched.every(({ isContent }) => isContent) ? 3 : 4);
  switch (vocabulary.kind(record)) {
    case "person":
      return isShort ? matched.every(({ wordTag }) => wordTag.isName) : matched.some(({ wordTag }) => wordTag.isName);
    case "name":
      return !isShort || matched.some(({ wordTag }) => wordTag.isName);
    case "word":
      // 外出し is a noun, but more often it is 外出 and する.
      return matched[matched.length - 1].tag.conjugationType !== "サ行変格";
    case "phrase":
      return true;
    default:
      return false;
  }
}

/** The reading that the record gives to each of the pieces that spell it. */
function sharesOf(vocabulary: Vocabulary, record: number, matched: readonly Piece[]): string[] {
  const length = vocabulary.length(record);
  const shares: string[] = [];
  let end = 0;
  for (const { key } of matched) {
    const start = end;
    end += key.length;
    const ending = end > length ? kanaReading(key.slice(length - start)) : "";
    shares.push(vocabulary.reading(record, start, Math.min(length, end)) + ending);
  }
  return shares;
}

/**
 * Reads the longest compound that starts at `first`, and returns its end. Of several readings it gets the first, unless
 * its pieces already have another. `next` is the character after the first piece.
 */
function readCompound(vocabulary: Vocabulary, sentence: ReadSentence, first: number, next: number): number {
  const { pieces, readings, spaced } = sentence;
  const { key } = pieces[first];
  const hash = openingHash(key.charCodeAt(0), key.length > 1 ? key.charCodeAt(1) : next);
  let longest: string[] | undefined;
  for (let record = NO_RECORD; ; ) {
    record = vocabulary.next(hash, record, key.length, next);
    if (record === NO_RECORD) break;
    const end = matchEnd(vocabulary, record, pieces, first);
    if (end === NO_MATCH) continue;
    if (longest && end - first < longest.length) break;
    const matched = pieces.slice(first, end);
    const kind = vocabulary.kind(record);
    if (!fitsTags(vocabulary, record, matched) || cutsNumber(pieces, first, end, kind)) continue;
    if (kind !== "person" && matched.some((_, at) => at > 0 && spaced.has(first + at))) continue;
    const shares = sharesOf(vocabulary, record, matched);
    if (shares.every((share, index) => share === (readings[first + index] ?? ""))) return end;
    if (end > first + 1 || isLacking(pieces[first], kind, shares[0])) longest ??= shares;
  }
  if (!longest) return NO_MATCH;
  for (let index = 0; index < longest.length; index++) setReading(sentence, first + index, longest[index]);
  return first + longest.length;
}

/**
 * Changes the sentence's readings and choices, from left to right. A name that could only be guessed loses its reading.
 * `openings` are the places of the pieces that may start either.
 */
export function readCompounds(vocabulary: Vocabulary, sentence: ReadSentence, openings: readonly number[]): void {
  const { pieces, readings } = sentence;
  for (let index = 0, end = NO_MATCH; index < openings.length; index++) {
    const at = openings[index];
    if (at < end) continue;
    const { followers, isGuess } = pieces[at];
    const next = at + 1 < pieces.length ? pieces[at + 1].key.charCodeAt(0) : 0;
    end = followers & (followerBit(next) | ENDS_HERE) ? readCompound(vocabulary, sentence, at, next) : NO_MATCH;
    if (end === NO_MATCH && isGuess) readings[at] = undefined;
  }
}
