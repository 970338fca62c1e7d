/** Moves each sentence end past the marks that close it, and lets the rules of shape force or forbid it. */

import type { Encoding } from "./encoding.js";
import type { UnitRange } from "./layout.js";
import { PENALTY } from "./sentence-ends.js";
import { isClosingSpace, REMARK } from "./shapes/rules.js";
import { NOUN } from "./shapes/stand-ins.js";
import { isPicture } from "./shapes/whole-spans.js";
import { type Ending, judge, type Passage } from "./stops.js";

const WORD = 0;
const STOP = 1;
const CLOSER = 2;
const PICTURE = 3;
const COMMA = 4;
const OPENER = 5;

/** The class of each mark, by the first UTF-16 unit of its key. */
const CLASSES = new Uint8Array(0x10000);
for (const [kind, marks] of [
  [STOP, "。.!?"],
  [CLOSER, "」』)”’〉》】〕]»"],
  [COMMA, "、,"],
  [OPENER, "「『(“‘〈《【〔[«"],
] as const) {
  for (const mark of marks) CLASSES[mark.charCodeAt(0)] = kind;
}

/** Above any threshold, but below `PENALTY`, so that a quotation around it still rules it out. */
const CERTAIN = 100;

interface Context extends Pick<Passage, "joined"> {
  quoted: UnitRange[];
}

function classify({ text, all, shapes }: Encoding, partners: Passage["partners"]): Uint8Array {
  const classes = new Uint8Array(all.length);
  for (let index = 0; index < all.length; index++) {
    const { key, start } = all[index];
    const shape = shapes.size ? shapes.get(all[index]) : undefined;
    if (shape) classes[index] = isPicture(shape) && key.toUpperCase() !== NOUN ? PICTURE : WORD;
    else if (text[start] !== '"') classes[index] = key.length <= 3 ? CLASSES[key.charCodeAt(0)] : WORD;
    else if (partners.has(index)) classes[index] = (partners.get(index) as number) < index ? CLOSER : OPENER;
    else if (!all[index].spaced && classes[index - 1] === STOP) classes[index] = CLOSER;
  }
  return classes;
}

/** Classes each remark as a picture, unless the network finds it to be the start of a word, as in 笑顔. */
function markRemarks({ text, all, joined }: Passage, classes: Uint8Array): void {
  let first = 0;
  for (const { 0: written, index: start } of text.matchAll(REMARK)) {
    while (first < all.length && all[first].start < start) first++;
    if (all[first]?.start !== start) continue;
    let last = first;
    while (last + 1 < all.length && all[last + 1].start < start + written.length) last++;
    if (!joined[last]) classes.fill(PICTURE, first, last + 1);
  }
}

/** The ending that starts at unit `first`. A picture that only touches what follows it is a bullet, and no part. */
function endingFrom({ text, all }: Passage, classes: Uint8Array, first: number): Ending {
  const ending: Ending = { first, last: first };
  for (let index = first; index < all.length; index++) {
    const kind = classes[index];
    if (kind !== STOP && kind !== CLOSER && kind !== PICTURE) break;
    const gap = index > first ? text.slice(all[index - 1].end, all[index].start) : "";
    const touchesNext = classes[index + 1] === WORD && text[all[index].end].trim();
    if (gap && kind === PICTURE && touchesNext) break;
    ending.last = index;
    if (kind === PICTURE) ending.picture ??= index;
    if (kind === CLOSER) ending.closer = index;
    if (kind !== STOP) continue;
    // A stop after the brackets belongs to the sentence around them, and any other stop outranks dots.
    const { stop, closer } = ending;
    const outranks = stop !== undefined && all[stop].key[0] === "." && all[index].key[0] !== ".";
    if (stop === undefined || closer !== undefined || outranks) ending.stop = index;
    ending.closer = undefined;
  }
  return ending;
}

/** On entry `ends` has the network's log odds of an end after each unit. */
export function followShapes(encoding: Encoding, { joined, quoted }: Context, ends: Float32Array): void {
  const { text, all } = encoding;
  const partners = new Map<number, number>();
  for (const { first, last } of quoted) partners.set(first, last).set(last, first);
  const passage = { text, all, joined, partners };
  const classes = classify(encoding, partners);
  markRemarks(passage, classes);

  for (let index = 0; index < all.length - 1; index++) {
    const kind = classes[index];
    if (kind !== STOP && kind !== PICTURE) {
      const next = classes[index + 1];
      const spaceAlone = all[index].end < all[index + 1].start && !isClosingSpace(text, all[index].end);
      if (spaceAlone || kind === COMMA || kind === OPENER || (next !== WORD && next !== OPENER)) ends[index] -= PENALTY;
      continue;
    }
    const ending = endingFrom(passage, classes, index);
    const { last } = ending;
    // The network gives its view of a hidden picture on the word before it, which has just had its penalty.
    let odds = kind === PICTURE && classes[index - 1] === WORD ? ends[index - 1] + PENALTY : -Infinity;
    for (let unit = index; unit <= last; unit++) odds = Math.max(odds, ends[unit]);
    ends.fill(-Infinity, index, last + 1);
    index = last;
    if (last === all.length - 1 || joined[last]) continue;
    const verdict = classes[last + 1] === COMMA ? "never" : judge(passage, ending);
    if (verdict === "must") ends[last] = CERTAIN;
    else ends[last] = verdict === "may" ? odds : Math.min(odds, 0) - PENALTY;
  }
}
