/** Where a word must start and where none may: the one form that shapes, joints and a user's dictionary all take. */
import { floats, integers } from "../memory/slab.js";
import type { Scores } from "../runtime/network.js";
import type { Units } from "../tokenizer/units/unit.js";
import type { CutText } from "./cut-text.js";
import { jointTest } from "./joints.js";
import type { UnitRange } from "./layout.js";
import type { Segmentation } from "./segmentation.js";
import { startsAt, type TextRules } from "./text-rules.js";

/** For each unit, what is fixed about the edge before it: `FREE`, `CUT` or `JOINED`. */
export type WordEdges = Int32Array;
export const FREE = 0;
export const CUT = 1;
export const JOINED = 2;

/** A label's place in its word is its number modulo 3. */
const WHOLE = 0;
export const BEGIN = 1;
export const INSIDE = 2;

const isOneSpace = (gap: string): boolean => gap === " " || /^\p{Zs}$/u.test(gap);
/** An amount may take a unit, as the treebank sees fit. A time, a date or a telephone number stands alone. */
const NO_AMOUNT = /[-:：－]|[/／].*[/／]/;
const isRangeMark = startsAt("[-–~〜～/]");
const isLastDot = startsAt("(?<=[A-Za-zÀ-ỹ\\d])\\.(?![A-Za-z\\d.])");

/** Makes these units exactly one word, whatever was fixed before. */
export function holdWord(edges: WordEdges, { first, last }: UnitRange): void {
  edges.fill(JOINED, first + 1, last + 1);
  edges[first] = CUT;
  if (last + 1 < edges.length) edges[last + 1] = CUT;
}

/** A copy of the `boundaries` head's scores in which the labels that break `edges` are impossible. */
export function constrain({ data: free, dims }: Scores, edges: WordEdges): Scores {
  const data = floats(free.length);
  data.set(free);
  const width = dims[1];
  for (let unit = 1; unit < edges.length; unit++) {
    if (edges[unit] === FREE) continue;
    for (let cell = unit * width; cell < (unit + 1) * width; cell += 3) {
      if (edges[unit] === CUT) {
        data[cell + INSIDE] = -Infinity;
        continue;
      }
      data[cell - width + WHOLE] = -Infinity;
      data[cell + WHOLE] = -Infinity;
      data[cell + BEGIN] = -Infinity;
    }
  }
  return { data, dims };
}

function joinMatches(
  { text, visibleUnits: { length, starts, ends }, rules: { uncut } }: CutText,
  edges: WordEdges,
): void {
  let index = 1;
  uncut.lastIndex = 0;
  for (let match = uncut.exec(text); match; match = uncut.exec(text)) {
    const end = uncut.lastIndex;
    for (; index < length && starts[index] < end; index++) {
      if (starts[index] > match.index && ends[index - 1] === starts[index]) edges[index] = JOINED;
    }
    // The last character of one match may be the first of the next.
    uncut.lastIndex = end - 1;
  }
}

function cutAroundMatches(
  { text, visibleUnits: { length, starts }, rules: { apart } }: CutText,
  edges: WordEdges,
): void {
  let index = 1;
  apart.lastIndex = 0;
  for (let match = apart.exec(text); match; match = apart.exec(text)) {
    const end = apart.lastIndex;
    for (; index < length && starts[index] <= end; index++) {
      if (starts[index] === match.index || starts[index] === end) edges[index] = CUT;
    }
  }
}

function cutAroundShapes(
  { text, visibleUnits: { length, starts, ends, spaced }, shapes }: CutText,
  edges: WordEdges,
): void {
  for (let index = 0; index < length; index++) {
    const kind = shapes.get(starts[index]);
    if (!kind) continue;
    const start = starts[index];
    const end = ends[index];
    const isAmount = kind === "figure" && !NO_AMOUNT.test(text.slice(start, end));
    if (!isAmount || spaced[index] || (start > 0 && isRangeMark(text, start - 1))) edges[index] = CUT;
    if (index + 1 === length) continue;
    if (!isAmount || spaced[index + 1] || isRangeMark(text, end)) edges[index + 1] = CUT;
  }
}

/** The edges that a model's settings and the rules of shape fix in a text. */
export function edgeFinder({ joints, spaced, wordsHoldSpaces }: Segmentation): (cut: CutText) => WordEdges {
  const mayJoin = joints && jointTest(joints);
  /** A large treebank in Latin letters knows more abbreviations than the tables do. */
  const knowsDots = spaced && !joints;

  /** Whether a word must start at unit `index`. */
  function isParted(text: string, { starts, ends, keys }: Units, index: number, rules: TextRules): boolean {
    const start = starts[index];
    const gap = ends[index - 1] < start;
    if (gap && !(wordsHoldSpaces && isOneSpace(text.slice(ends[index - 1], start)))) return true;
    if (mayJoin && !mayJoin(keys[index - 1], keys[index], gap)) return true;
    if (keys[index] === "." && !knowsDots) return isLastDot(text, start) && !rules.endsAbbreviation(text, start);
    if (!gap || !spaced || !rules.partsWords) return false;
    return rules.partsWords(text, { start: starts[index - 1], end: ends[index - 1] }, { start, end: ends[index] });
  }

  return (cut) => {
    const { text, visibleUnits, shapes, rules } = cut;
    const edges = integers(visibleUnits.length);
    for (let index = 1; index < visibleUnits.length; index++) {
      const followsFullStop =
        spaced && edges[index - 1] === CUT && visibleUnits.spaced[index] && visibleUnits.keys[index - 1] === ".";
      if (followsFullStop || isParted(text, visibleUnits, index, rules)) edges[index] = CUT;
    }
    cutAroundMatches(cut, edges);
    joinMatches(cut, edges);
    if (shapes.size) cutAroundShapes(cut, edges);
    return edges;
  };
}
