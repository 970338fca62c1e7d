/** What the dictionary says of a word, wherever it stands. */
import { hashText } from "../../../encoders/hash.js";
import { NO_NODE, ROOT } from "../../../lexicon/trie.js";
import { join } from "../../../linear/classifier.js";
import { pinyinPieces } from "../../../script/pinyin.js";
import { type Character, firstOf, isOpen, type Phrase, type PinyinDictionary } from "./dictionary.js";

/** A Han character, or a run of other letters. */
export interface Piece {
  text: string;
  /** Its offset in the word. */
  start: number;
  character: Character | undefined;
  key: string;
  /** The readings that it may have in this word. None, for a Han character that the dictionary lacks. */
  mask: number;
  /** The place of the one that it has. */
  rank: number;
  /** If a phrase leaves it a choice, `ownerOf` that phrase and its place there. Else 0. */
  owner: number;
  /** Its character in the normal form, if its phrase says. */
  norm: string;
}

export interface Spelling {
  form: string;
  key: string;
  hash: number;
  /** Where its key leads in the dictionary's trie, if a longer phrase starts with it. */
  node: number;
  /** With each piece's first reading. */
  reading: string | undefined;
  norm: string;
  /** Only if context must choose a reading. */
  pieces: Piece[] | undefined;
}

export const ownerOf = (key: string, place = 0): number => join(hashText(key), place) >> 2;

const LETTERS = /[\p{L}\p{N}\p{Radical}]/u;
const SELECTORS = /\p{Variation_Selector}/gu;
const ASCII = /^[ -~]*$/;

/** Whether a word is all of the main block of Han characters. */
function isPlain(form: string): boolean {
  for (let at = 0; at < form.length; at++)
    if (form.charCodeAt(at) < 0x4e00 || form.charCodeAt(at) > 0x9fff) return false;
  return true;
}

/** Punctuation keeps its width, which in Chinese is its proper form. */
function normalised(form: string): string {
  return isPlain(form) || ASCII.test(form) || !LETTERS.test(form)
    ? form
    : form.normalize("NFKC").replace(SELECTORS, "");
}

function pieceOf(text: string, start: number, character: Character | undefined, isHan: boolean): Piece {
  const mask = character ? character.free : Number(!isHan);
  return { text, start, character, key: character ? character.key : text, mask, rank: 0, owner: 0, norm: "" };
}

/** Nothing, for a word with no Han character. */
export function piecesOf(form: string, dictionary: PinyinDictionary): Piece[] {
  let pieces: Piece[] = [];
  if (isPlain(form)) {
    for (let start = 0; start < form.length; start++) {
      const character = dictionary.characterOf(form.charCodeAt(start));
      pieces.push(pieceOf(character ? character.form : form[start], start, character, true));
    }
  } else if (!ASCII.test(form)) pieces = mixedPieces(normalised(form), dictionary);
  for (let first = 0; first < pieces.length - 1; ) first += readPhrase(pieces, first, dictionary);
  for (const piece of pieces) piece.rank = firstOf(piece.mask);
  return pieces;
}

function mixedPieces(written: string, dictionary: PinyinDictionary): Piece[] {
  const pieces = pinyinPieces(written).map(({ text, start, isHan }) =>
    pieceOf(text, start, isHan ? dictionary.character(text) : undefined, isHan),
  );
  return pieces.some(({ character }) => character) ? pieces : [];
}

/** Whether each of the pieces from `first`, as it is written, can be read as the phrase says. */
export function fits({ masks }: Phrase, pieces: readonly Piece[], first: number): boolean {
  for (let place = 0; place < masks.length; place++) {
    const { character } = pieces[first + place];
    if (!character || !(masks[place] & ~character.barred)) return false;
  }
  return true;
}

/** Gives pieces the readings of the longest phrase that starts at `first`. Returns its length, or else 1. */
function readPhrase(pieces: Piece[], first: number, dictionary: PinyinDictionary): number {
  const { trie } = dictionary;
  let longest: Phrase | undefined;
  let node = trie.follow(ROOT, pieces[first].key);
  for (let last = first + 1; last < pieces.length && node !== NO_NODE; last++) {
    node = trie.follow(node, pieces[last].key);
    const phrase = dictionary.phraseAt(node);
    if (phrase && fits(phrase, pieces, first)) longest = phrase;
  }
  if (!longest) return 1;
  const { masks, text } = longest;
  for (let place = 0; place < masks.length; place++) {
    const piece = pieces[first + place];
    piece.mask = masks[place] & ~(piece.character as Character).barred;
    if (isOpen(piece.mask)) piece.owner = ownerOf(keyOf(pieces.slice(first, first + masks.length)), place);
    if (text) piece.norm = [...text][place];
  }
  return masks.length;
}

function keyOf(pieces: readonly Piece[]): string {
  let key = "";
  for (const piece of pieces) key += piece.key;
  return key;
}

export function readingOf(pieces: readonly Piece[]): string | undefined {
  let reading: string | undefined;
  for (const { character, text, mask, rank } of pieces) {
    if (!mask) return undefined;
    const syllable = character ? character.readings[rank] : text;
    reading = reading ? `${reading} ${syllable}` : syllable;
  }
  return reading;
}

export function normOf(form: string, pieces: readonly Piece[]): string {
  const written = normalised(form);
  let norm = "";
  let done = 0;
  for (const { character, text, start, key, rank, norm: listed } of pieces) {
    const simplified = listed || (character && (character.kept >> rank) & 1 ? text : key);
    if (simplified === text) continue;
    norm += written.slice(done, start) + simplified;
    done = start + text.length;
  }
  return done ? norm + written.slice(done) : written;
}

export function spell(form: string, dictionary: PinyinDictionary): Spelling {
  const pieces = piecesOf(form, dictionary);
  const norm = normOf(form, pieces);
  let isKey = true;
  let hasChoice = false;
  for (const { key, text, mask } of pieces) {
    isKey &&= key === text && norm === form;
    hasChoice ||= isOpen(mask);
  }
  const key = isKey ? norm : keyOf(pieces);
  const node = pieces.length ? dictionary.trie.find(key) : NO_NODE;
  const first = key.charCodeAt(0);
  return {
    form,
    key,
    // Every figure is the same to a reading.
    hash: first >= 0x30 && first <= 0x39 ? 1 : hashText(key) >> 2,
    node: node === NO_NODE || dictionary.trie.isLeaf(node) ? NO_NODE : node,
    reading: readingOf(pieces),
    norm,
    pieces: hasChoice ? pieces : undefined,
  };
}
