/** Lays a lesson's labels on the units and words that the tokenizer would see. */
import type { Word } from "../../document/document.js";
import { IGNORED } from "../../encoders/backbone.js";
import { byFrequency } from "../../encoders/label-set.js";
import { noPlacedWords, type PlacedWords } from "../../encoders/placed-words.js";
import type { CutText } from "../../segment/cut-text.js";
import type { Token } from "../../segment/layout.js";
import { SAME, spellOut, unitRewrites } from "../../segment/rewrites.js";
import type { UnitCutter } from "../../tokenizer/units/unit.js";
import { CLOSES, END, FIELDS, type Lesson, START, TAG } from "./lessons.js";

export interface Targets {
  /** Its `words` are left out, and its `tags` are the right ones. */
  placed: PlacedWords;
  /** For each placed word, as `CLOSES`. */
  ends: number[];
  /** For each visible unit, if the lesson has a multiword token. */
  rewrites?: string[];
}

function tokensOf({ words }: Lesson, forms: string[]): Token[] {
  const tokens: Token[] = [];
  forms.forEach((form, index) => {
    const [start, end] = [words[index * FIELDS + START], words[index * FIELDS + END]];
    if (tokens.at(-1)?.start !== start) tokens.push({ start, end, words: [] });
    tokens[tokens.length - 1].words.push({ form } as Word);
  });
  return tokens;
}

/** The labels that the lessons' multiword tokens need, as in `Segmentation.rewrites`. */
export function rewritesOf(lessons: Lesson[], cut: UnitCutter): string[] {
  const labels = lessons.flatMap((lesson) => {
    const { text, forms } = lesson;
    return forms
      ? unitRewrites({ text, tokens: tokensOf(lesson, forms) }, cut(text)).filter((label) => label !== SAME)
      : [];
  });
  return labels.length ? [SAME, ...byFrequency(labels)] : [];
}

/** A unit belongs to the token in which it starts. A token whose edge a unit crosses teaches no tag. */
export function targetsOf(lesson: Lesson, { text, visibleUnits: units }: CutText): Targets {
  const { words, forms } = lesson;
  const rewrites = forms && units.length ? unitRewrites({ text, tokens: tokensOf(lesson, forms) }, units) : undefined;
  const placed = noPlacedWords();
  const ends: number[] = [];
  for (let at = 0, unit = 0, size = 1; at < words.length; at += size * FIELDS) {
    for (size = 1; words[at + size * FIELDS + START] === words[at + START]; ) size++;
    const first = unit;
    while (unit < units.length && units.starts[unit] < words[at + END]) unit++;
    if (unit === first) {
      // A hidden mark hands the end of its sentence to the word before it.
      if (ends.length) ends[ends.length - 1] ||= words[at + (size - 1) * FIELDS + CLOSES];
      continue;
    }
    const last = unit - 1;
    const fits = units.starts[first] === words[at + START] && units.ends[last] === words[at + END];
    const parts = rewrites && size > 1 ? spellOut(text, units, rewrites, { first, last }) : undefined;
    for (let part = 0; part < size; part++) {
      const range = parts?.length === size ? parts[part] : undefined;
      placed.first.push(range && part > 0 ? range.first : first);
      placed.last.push(range && part < size - 1 ? range.last : last);
      placed.parts.push(part);
      placed.tags.push(fits ? words[at + part * FIELDS + TAG] : IGNORED);
      ends.push(words[at + part * FIELDS + CLOSES]);
    }
  }
  return { placed, ends, rewrites };
}
