/** Scores the spans of two files, which may cut their text into other sentences and space it differently. */
import type { LabelledSpan } from "../../document/document.js";
import { harmless } from "../../draw/terminal-tree.js";
import { type SpanScores, SpanTally } from "../../eval/spans.js";
import { comparableCharacters } from "../../eval/stretches.js";
import { scoreTable } from "../../eval/table.js";
import type { LabelledText } from "../../formats/labelled-spans/labelled-text.js";
import { comparable } from "./comparable.js";

export interface SpacelessText extends LabelledText {
  /** The spans count in these. */
  characters: string;
}

/** An IOB file does not say where its text had white space, so none is compared. */
export function spaceless(labelled: LabelledText, characters = comparableCharacters(labelled.text)): SpacelessText {
  const { text, spans } = labelled;
  const before = new Int32Array(spans.length && text.length + 1);
  let at = 0;
  for (const character of spans.length ? text : "") {
    before.fill(before[at] + comparableCharacters(character).length, at + 1, at + character.length + 1);
    at += character.length;
  }
  const moved = spans.map(({ start, end, label }) => ({ start: before[start], end: before[end], label }));
  return { ...labelled, characters, spans: moved };
}

export class TextTally extends SpanTally {
  /** Whether each file has had a text that is labelled. */
  readonly marked = { gold: false, system: false };

  /** Both sides have the same characters. A system's span counts in the gold text where it starts. */
  addStretch(gold: SpacelessText[], system: SpacelessText[]): void {
    this.marked.gold ||= gold.some(({ unmarked }) => !unmarked);
    this.marked.system ||= system.some(({ unmarked }) => !unmarked);
    const found: LabelledSpan[] = [];
    let offset = 0;
    for (const { characters, spans } of system) {
      for (const span of spans) found.push(shifted(span, offset));
      offset += characters.length;
    }
    found.sort((a, b) => b.start - a.start);
    offset = 0;
    for (const text of gold) {
      const end = text === gold.at(-1) ? Infinity : offset + text.characters.length;
      const own = found.splice(found.findLastIndex(({ start }) => start >= end) + 1).map((s) => shifted(s, -offset));
      const pair = comparable(text, own.reverse());
      this.add(pair.gold, pair.system);
      offset = end;
    }
  }

  /** The table of labels, and advice if the system's file marks nothing. */
  report({ ByLabel }: SpanScores, field: string): string {
    const rows = Object.entries(ByLabel).map(([label, score]) => [harmless(label), score] as const);
    const advice = this.marked.system ? "" : `\nThe system's file marks no ${field}. Parse with --add ${field}.\n`;
    return scoreTable("Label", rows) + advice;
  }
}

function shifted({ start, end, label }: LabelledSpan, by: number): LabelledSpan {
  return { start: start + by, end: end + by, label };
}
