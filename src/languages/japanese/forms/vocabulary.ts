/** Compounds and names with each character's share of the reading, and the usual readings of short units. */
import { openSections } from "../../../lexicon/sections.js";
import { decodeKana } from "./kana-bytes.js";

/**
 * A `phrase` ends in a word that conjugates. A `name` is any but a person's. The `usual` kinds are not compounds:
 * they say which of a short unit's readings are the everyday ones.
 */
export const KINDS = ["word", "phrase", "name", "person", "usual-word", "usual-person"] as const;
export type Kind = (typeof KINDS)[number];

/** A hash table by the first two characters, which needs no work to open. A pair is a character and its share. */
export interface VocabularyArrays {
  bucketStarts: Uint32Array;
  /** Each record is a head, then a pair for each character. In a bucket the longest come first. */
  records: Uint16Array;
  pairCharacters: Uint16Array;
  pairStarts: Uint16Array | Uint32Array;
  shares: Uint8Array;
}

export const BUCKET_BITS = 14;
/** From its lowest bits, a head has the length, the kind, and a check: more bits of the hash. */
export const MAX_LENGTH = 15;
export const KIND_SHIFT = 4;
export const CHECK_SHIFT = 7;
export const NO_RECORD = -1;
const CHECK_BITS = 16 - CHECK_SHIFT;

/** A bucket's number, then a check. `second` is 0 for a word of one character. */
export function openingHash(first: number, second: number): number {
  return Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b) >>> (32 - BUCKET_BITS - CHECK_BITS);
}

export const bucketOf = (hash: number): number => hash >> CHECK_BITS;
export const checkOf = (hash: number): number => hash & ((1 << CHECK_BITS) - 1);

const FOLLOWER_BITS = 29;
export const followerBit = (code: number): number => 1 << (code % FOLLOWER_BITS);
export const ENDS_HERE = 1 << FOLLOWER_BITS;
const ANY_FOLLOWER = ENDS_HERE - 1;

/** Searches what `packVocabulary` wrote, in place. A record is known by its offset. */
export class Vocabulary {
  private readonly arrays: VocabularyArrays;

  constructor(bytes: Uint8Array) {
    this.arrays = openSections<unknown, VocabularyArrays>(bytes).arrays;
  }

  /**
   * The next record that may start with the characters of `hash`, and has `code` at `offset` if it is that long. Begin
   * with `NO_RECORD`, which also ends the list.
   */
  next(hash: number, previous: number, offset = MAX_LENGTH, code = 0): number {
    const { bucketStarts, records, pairCharacters } = this.arrays;
    const end = bucketStarts[bucketOf(hash) + 1];
    const check = checkOf(hash);
    let record =
      previous === NO_RECORD ? bucketStarts[bucketOf(hash)] : previous + 1 + (records[previous] & MAX_LENGTH);
    for (let length = 0; record < end; record += 1 + length) {
      length = records[record] & MAX_LENGTH;
      if (records[record] >> CHECK_SHIFT !== check) continue;
      if (offset >= length || pairCharacters[records[record + 1 + offset]] === code) return record;
    }
    return NO_RECORD;
  }

  /** A phrase's last kana is left out, since the text may have another. */
  length(record: number): number {
    return (this.arrays.records[record] & MAX_LENGTH) - (this.kind(record) === "phrase" ? 1 : 0);
  }

  character(record: number, offset: number): number {
    return this.arrays.pairCharacters[this.arrays.records[record + 1 + offset]];
  }

  kind(record: number): Kind {
    return KINDS[(this.arrays.records[record] & ((1 << CHECK_SHIFT) - 1)) >> KIND_SHIFT];
  }

  /** Whether `text` stands in the record's spelling from `offset`, as far as both go. */
  agrees(record: number, offset: number, text: string): boolean {
    const length = Math.min(text.length, this.length(record) - offset);
    for (let at = 0; at < length; at++) {
      if (this.character(record, offset + at) !== text.charCodeAt(at)) return false;
    }
    return true;
  }

  /**
   * The `followerBit` of each character with which some record goes on after `text`, and `ENDS_HERE` if one ends in it.
   * A single character would have to be sought in every bucket, so anything may follow it.
   */
  followers(text: string): number {
    if (text.length < 2) return ANY_FOLLOWER;
    const hash = openingHash(text.charCodeAt(0), text.charCodeAt(1));
    let bits = 0;
    for (let record = this.next(hash, NO_RECORD); record !== NO_RECORD; record = this.next(hash, record)) {
      if (this.kind(record).startsWith("usual") || !this.agrees(record, 0, text)) continue;
      const rest = this.length(record) - text.length;
      if (rest > 0) bits |= followerBit(this.character(record, text.length));
      else if (rest === 0 || this.kind(record) === "phrase") bits |= ENDS_HERE;
    }
    return bits;
  }

  /** The reading of the record's characters from `start` to `end`. */
  reading(record: number, start: number, end: number): string {
    const { records, pairStarts, shares } = this.arrays;
    let reading = "";
    for (let at = start; at < end; at++) {
      const pair = records[record + 1 + at];
      reading += decodeKana(shares, pairStarts[pair], pairStarts[pair + 1]);
    }
    return reading;
  }

  /** For each record of this spelling and kind, the reading of its first `length` characters. */
  readings(spelling: string, kind: Kind, length: number): string[] {
    const found: string[] = [];
    const hash = openingHash(spelling.charCodeAt(0), spelling.length > 1 ? spelling.charCodeAt(1) : 0);
    for (let record = this.next(hash, NO_RECORD); record !== NO_RECORD; record = this.next(hash, record)) {
      if (this.length(record) === spelling.length && this.kind(record) === kind && this.agrees(record, 0, spelling))
        found.push(this.reading(record, 0, length));
    }
    return found;
  }
}
