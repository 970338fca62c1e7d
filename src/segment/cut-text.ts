/** A text in units, with stand-ins for its whole spans and without what the network must not see. */
import type { EncoderInput } from "../encoders/backbone.js";
import { integers } from "../memory/slab.js";
import type { ModelLanguage } from "../rules/model-language.js";
import { filterUnits, type Units } from "../tokenizer/units/unit.js";
import type { Dictionary } from "./dictionary.js";
import { isMark } from "./marks.js";
import { ASIDE, restoreOffsets, standInUnits, withStandIns } from "./shapes/stand-ins.js";
import { type ShapeKind, type WholeSpan, wholeSpans } from "./shapes/whole-spans.js";
import { type TextRules, textRules } from "./text-rules.js";

export interface CutText {
  text: string;
  /** Every unit of the text, hidden marks and emoji too. */
  units: Units;
  /** Those that the network sees. */
  visibleUnits: Units;
  /** The kind of each unit that is a whole span, such as a URL, by its start. Its key is that of its stand-in. */
  shapes: ReadonlyMap<number, ShapeKind>;
  /** The visible units again, at their places in the text with stand-ins. */
  input: EncoderInput;
  rules: TextRules;
}

/** A text, and in `read` the same with stand-ins for its whole spans. */
export interface ReadText {
  text: string;
  spans: WholeSpan[];
  read: string;
  rules: TextRules;
}

export interface Hiding {
  hideMarks: boolean;
  /** Whether emoji and faces are tagged and attached by rule, so that the network need not see them. */
  hideEmoji: boolean;
  /** No part of a listed word is hidden. */
  dictionary?: Dictionary;
}

const NO_SHAPES: CutText["shapes"] = new Map();

export function readText(text: string, language: ModelLanguage, spans = wholeSpans(text)): ReadText {
  const rules = textRules(language);
  return { text, spans, read: withStandIns(text, spans, rules), rules };
}

/** `cut` is the units of `read`. */
export function cutText({ text, spans, read, rules }: ReadText, cut: Units, hiding: Hiding): CutText {
  const units = restoreOffsets(cut, spans);
  const standIns = spans.length ? standInUnits(read, cut, spans) : [];
  const shapes = standIns.length ? new Map(standIns.map(({ unit, kind }) => [units.starts[unit], kind])) : NO_SHAPES;
  let hidden = hiding.hideMarks ? marksAmong(read, cut) : undefined;
  for (const { unit } of hiding.hideEmoji ? standIns : []) {
    if (hidden?.[unit] || !read.slice(cut.starts[unit], cut.ends[unit]).includes(ASIDE)) continue;
    hidden ??= integers(cut.length);
    hidden[unit] = 1;
    // Between two words, an emoji reads as a space.
    if (unit + 1 < cut.length && !isMark(cut.keys[unit + 1])) cut.spaced[unit + 1] = 1;
  }
  if (!hidden) return { text, units, visibleUnits: units, shapes, input: { text: read, units: cut }, rules };
  for (const { first, last } of hiding.dictionary?.occurrences(text, units) ?? []) hidden.fill(0, first, last + 1);
  const visibleUnits = without(units, hidden);
  const input = { text: read, units: spans.length ? without(cut, hidden) : visibleUnits };
  return { text, units, visibleUnits, shapes, input, rules };
}

/** 1 for each unit that is punctuation, if any may be. */
function marksAmong(text: string, { length, starts, ends }: Units): Int32Array | undefined {
  if (!/\p{P}/u.test(text)) return undefined;
  const marks = integers(length);
  for (let unit = 0; unit < length; unit++) marks[unit] = Number(isMark(text.slice(starts[unit], ends[unit])));
  return marks;
}

function without(units: Units, hidden: Int32Array): Units {
  return filterUnits(units, (unit) => !hidden[unit]);
}

export function withoutMarks(text: string, units: Units): Units {
  const marks = marksAmong(text, units);
  return marks ? without(units, marks) : units;
}

/** Whether unit `index` of all the units is visible, given how many of those before it are. */
export function isVisible({ units, visibleUnits }: Omit<CutText, "input">, index: number, seen: number): boolean {
  return seen < visibleUnits.length && visibleUnits.starts[seen] === units.starts[index];
}
