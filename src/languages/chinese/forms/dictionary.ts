/**
 * The packed dictionary of pinyin. A character's variants share a key, which is its simplified form, and one list of
 * readings. A set of those readings is a mask, with a bit for each place in the list.
 */
import { TextTable } from "../../../lexicon/text-table.js";
import type { Trie } from "../../../lexicon/trie.js";

export const MAX_READINGS = 8;
/** No lower UTF-16 unit is part of a Han character. */
export const FIRST_HAN = 0x3000;

export interface Character {
  form: string;
  key: string;
  /** The usual one first. */
  readings: string[];
  /** Those that it may have outside the listed phrases. */
  free: number;
  /** Those that only other variants have: 髮 is never fā. */
  barred: number;
  /** Those with which it is not simplified: the 乾 of 乾隆. */
  kept: number;
  /** That of the surname, if it is one. */
  surname: number;
}

export interface Phrase {
  /** The readings that each character may have in it. */
  masks: number[];
  /** Its normal form, or nothing if its characters give that. */
  text: string;
}

/** The place of a mask's first reading. */
export const firstOf = (mask: number): number => 31 - Math.clz32(mask & -mask);
export const isOpen = (mask: number): boolean => (mask & (mask - 1)) !== 0;

/** A row is a text and some masks, so that the many rows that are alike are stored once. */
type Row = Phrase;

function writeRow(text: string, masks: number[]): string {
  return [text, ...masks].join();
}

function readRow(line: string): Row {
  const fields = line.split(",");
  return { text: fields[0], masks: fields.slice(1).map(Number) };
}

/** Its text is its key or, if it is that itself, the readings. Most characters have one reading, and then no masks. */
export function characterRow({ form, key, readings, free, barred, kept, surname }: Character): string {
  const masks = [free ^ 1, barred, kept, surname];
  return writeRow(key === form ? readings.join(" ") : key, masks.slice(0, masks.findLastIndex(Boolean) + 1));
}

export const phraseRow = ({ text, masks }: Phrase): string => writeRow(text, masks);

export class PinyinDictionary {
  private readonly table: TextTable<Row>;
  /** Has each character, and the keys of each phrase. */
  readonly trie: Trie;
  /** For each UTF-16 unit that has been asked for, its place in `known`. */
  private readonly places = new Uint16Array(0x10000);
  private readonly known: (Character | undefined)[] = [undefined];

  constructor(file: Uint8Array) {
    this.table = new TextTable(file, readRow);
    this.trie = this.table.trie;
  }

  character(form: string): Character | undefined {
    return form.length === 1 ? this.characterOf(form.charCodeAt(0)) : this.read(form);
  }

  /** `character` for one UTF-16 unit. */
  characterOf(code: number): Character | undefined {
    this.places[code] ||= this.known.push(this.read(String.fromCharCode(code))) - 1;
    return this.known[this.places[code]];
  }

  /** `node` is that of two or more characters. */
  phraseAt(node: number): Phrase | undefined {
    return this.table.atNode(node);
  }

  private read(form: string): Character | undefined {
    const row = this.table.get(form);
    if (!row) return undefined;
    const { text, masks } = row;
    const key = text.charCodeAt(0) >= FIRST_HAN ? text : form;
    const readings = (this.table.get(key) as Row).text.split(" ");
    const mask = (place: number): number => (place < masks.length ? masks[place] : 0);
    return { form, key, readings, free: mask(0) ^ 1, barred: mask(1), kept: mask(2), surname: mask(3) };
  }
}
