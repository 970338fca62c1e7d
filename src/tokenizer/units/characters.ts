import { graphemeEnds } from "../graphemes.js";
import type { Unit } from "../units.js";

const LEADING_SPACE = /^\p{White_Space}+/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** A cluster can hold any number of marks. The network sees this many UTF-16 units of it. */
const LONGEST_KEY = 32;

/** Invisible characters join a neighbour only while it is shorter than this. */
const LONGEST_PADDED = 8;

/** Printable ASCII, kana and common Han, which NFKC leaves alone. */
function isNormal(code: number): boolean {
  if (code < 0x3041) return code > 0x20 && code < 0x7f;
  return code <= 0x3096 || (code >= 0x30a1 && code <= 0x30fe) || (code >= 0x3400 && code <= 0x9fff);
}

/**
 * One unit for each grapheme cluster, keyed by its NFKC form. An invisible character (a zero-width space, a soft
 * hyphen, a variation selector) rides on the unit that it touches and leaves its key alone, so it changes no parse.
 */
export function characters(text: string): Unit[] {
  const units: Unit[] = [];
  let last: Unit | undefined;
  let start = 0;
  for (const end of graphemeEnds(text)) {
    let key = text.slice(start, end);
    if (end - start > 1 || !isNormal(text.charCodeAt(start))) {
      key = key.replace(LEADING_SPACE, "");
      start = end - key.length;
      key = key.slice(0, LONGEST_KEY).toWellFormed().replace(INVISIBLE, "").normalize("NFKC");
    }
    if (start < end) {
      if (last?.end === start && !(key && last.key) && last.end - last.start < LONGEST_PADDED) {
        last.end = end;
        last.key += key;
      } else {
        last = { start, end, key, spaced: last !== undefined && start > last.end };
        units.push(last);
      }
    }
    start = end;
  }
  for (const unit of units) unit.key ||= "\u200b";
  return units;
}

/** Joins each unit to the one being built while `belongs` says so. */
export function joinUnits(units: Unit[], belongs: (key: string, next: Unit, index: number) => boolean): Unit[] {
  const joined: Unit[] = [];
  let last: Unit | undefined;
  for (const [index, unit] of units.entries()) {
    if (last && belongs(last.key, unit, index)) {
      last.key += unit.spaced ? ` ${unit.key}` : unit.key;
      last.end = unit.end;
    } else {
      last = { ...unit };
      joined.push(last);
    }
  }
  return joined;
}
