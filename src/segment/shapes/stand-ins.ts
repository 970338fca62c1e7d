/** The network reads each whole span as one character of a kind that its treebank has. */
import { integers } from "../../memory/slab.js";
import type { Units } from "../../tokenizer/units/unit.js";
import type { TextRules } from "../text-rules.js";
import { isEmoji, type ShapeKind, type WholeSpan } from "./whole-spans.js";

export const NOUN = "X";
const NUMBER = "5";
/** For an emoji or a face that is no part of the syntax. A model that tags words does not see it at all. */
export const ASIDE = "…";

/** For a whole span that is a word of the sentence. */
export function wordStandIn(kind: ShapeKind): string {
  return kind === "figure" ? NUMBER : NOUN;
}

function standInFor(text: string, { kind, start, end }: WholeSpan, rules: TextRules): string {
  return isEmoji(kind) && !rules.standsForNoun(text, start, end) ? ASIDE : wordStandIn(kind);
}

/** `text` as the network reads it. */
export function withStandIns(text: string, spans: WholeSpan[], rules: TextRules): string {
  let read = "";
  let done = 0;
  for (const span of spans) {
    read += text.slice(done, span.start) + standInFor(text, span, rules);
    done = span.end;
  }
  return rules.respell(read + text.slice(done));
}

/**
 * The kind of each unit that is one stand-in and nothing more. `units` are those of `read`, which is the result of
 * `withStandIns`. A tokenizer may also put a stand-in in a longer unit.
 */
export function standInUnits(read: string, units: Units, spans: WholeSpan[]): { unit: number; kind: ShapeKind }[] {
  const found: { unit: number; kind: ShapeKind }[] = [];
  let unit = 0;
  let saved = 0;
  for (const { start, end, kind } of spans) {
    while (unit < units.length - 1 && units.ends[unit] <= start - saved) unit++;
    if (/^\p{DI}*.\p{DI}*$/u.test(read.slice(units.starts[unit], units.ends[unit]))) found.push({ unit, kind });
    saved += end - start - 1;
  }
  return found;
}

/** The units of the result of `withStandIns`, moved to the text as it is written. They share their other columns. */
export function restoreOffsets(units: Units, spans: WholeSpan[]): Units {
  if (!spans.length) return units;
  let next = 0;
  let saved = 0;
  const restored = (offset: number): number => {
    for (; next < spans.length && spans[next].start - saved < offset; next++) {
      saved += spans[next].end - spans[next].start - 1;
    }
    return offset + saved;
  };
  const { length, spaced, keys, tokens } = units;
  const [starts, ends] = [integers(length), integers(length)];
  for (let unit = 0; unit < length; unit++) {
    starts[unit] = restored(units.starts[unit]);
    ends[unit] = restored(units.ends[unit]);
  }
  return { length, starts, ends, spaced, keys, tokens };
}
