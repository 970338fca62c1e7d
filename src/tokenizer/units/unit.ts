import type { Span } from "../../document/document.js";
import { integers } from "../../memory/slab.js";

/**
 * The smallest stretches of a text that a network labels, as columns. No unit starts or ends inside a grapheme cluster.
 * A typed array may be longer than `length`.
 */
export interface Units<Tokens = unknown> {
  length: number;
  starts: Int32Array;
  ends: Int32Array;
  /** 1 where white space parts a unit from the one before. */
  spaced: Int32Array;
  /** What the network sees in place of each unit's text: its normal form. Never empty. */
  keys: string[];
  /** What a transformer reads of each unit. */
  tokens: Tokens[] | undefined;
}

/** Cuts a text into units that hold, in order, every character but white space. */
export type UnitCutter = (text: string) => Units;

/** No units yet, with room for `capacity`. */
export function emptyUnits<Tokens>(capacity: number): Units<Tokens> {
  const [starts, ends, spaced] = [integers(capacity), integers(capacity), integers(capacity)];
  return { length: 0, starts, ends, spaced, keys: [], tokens: undefined };
}

/** The units for which `keep` holds. */
export function filterUnits<Tokens>(units: Units<Tokens>, keep: (index: number) => boolean): Units<Tokens> {
  const kept = emptyUnits<Tokens>(units.length);
  if (units.tokens) kept.tokens = [];
  for (let index = 0; index < units.length; index++) {
    if (!keep(index)) continue;
    kept.starts[kept.length] = units.starts[index];
    kept.ends[kept.length] = units.ends[index];
    kept.spaced[kept.length++] = units.spaced[index];
    kept.keys.push(units.keys[index]);
    kept.tokens?.push((units.tokens as Tokens[])[index]);
  }
  return kept;
}

/**
 * Joins each unit to the one being built while `belongs` says so. It works in place, so `belongs` may read only the
 * units from `index` on.
 */
export function joinUnits(units: Units, belongs: (built: string, index: number) => boolean): Units {
  const { starts, ends, spaced, keys } = units;
  let last = -1;
  for (let index = 0; index < units.length; index++) {
    if (last >= 0 && belongs(keys[last], index)) {
      keys[last] += spaced[index] ? ` ${keys[index]}` : keys[index];
    } else {
      starts[++last] = starts[index];
      spaced[last] = spaced[index];
      keys[last] = keys[index];
    }
    ends[last] = ends[index];
  }
  units.length = keys.length = last + 1;
  return units;
}

/** One unit as an object, for code that rearranges units and whose time goes elsewhere. */
export interface Unit extends Span {
  key: string;
  spaced: boolean;
}

export function listUnits({ starts, ends, spaced, keys }: Units): Unit[] {
  return keys.map((key, index) => ({ start: starts[index], end: ends[index], key, spaced: spaced[index] === 1 }));
}

export function unitsOfList<Tokens>(list: readonly Unit[], tokens?: Tokens[]): Units<Tokens> {
  const units = emptyUnits<Tokens>(list.length);
  for (const { start, end, key, spaced } of list) {
    units.starts[units.length] = start;
    units.ends[units.length] = end;
    units.spaced[units.length++] = Number(spaced);
    units.keys.push(key);
  }
  units.tokens = tokens;
  return units;
}
