/** Compares readings with those of a corpus that has other word edges. */
import type { Span } from "../document/document.js";
import { toKatakana } from "../script/kana.js";

export interface ReadSpan extends Span {
  reading?: string;
}

/** A stretch of text between two edges that the corpus and the system share. */
export interface Stretch {
  /** The system's spans `first` to `end`, exclusive. */
  first: number;
  end: number;
  /** The number of gold spans in it that hold a kanji. */
  kanjiSpans: number;
  /** Whether a reading in katakana is right for all of it. Text that the corpus does not read may be read in any way. */
  accepts: (reading: string) => boolean;
}

const KANJI = /\p{sc=Han}/u;
const ANYTHING = ".*";

/** Some corpora spell as pronounced: ー is any long vowel there, and ヅ is ズ. */
function patternOf(reading: string): string {
  return toKatakana(reading)
    .replace(/[^ァ-ヺー]/g, ".?")
    .replaceAll("ー", "[ーアイウエオ]")
    .replace(/[ズヅ]/g, "[ズヅ]")
    .replace(/[ジヂ]/g, "[ジヂ]");
}

function unlabelled(text: string): string {
  return toKatakana(text.normalize("NFKC")).replace(/[^ァ-ヺー]+/g, ANYTHING);
}

function stretchOf(text: string, { start, end }: Span, gold: ReadSpan[]): Pick<Stretch, "kanjiSpans" | "accepts"> {
  let pattern = "";
  let at = start;
  for (const span of gold) {
    pattern += unlabelled(text.slice(at, span.start)) + patternOf(span.reading ?? "");
    at = span.end;
  }
  pattern += unlabelled(text.slice(at, end));
  let expression: RegExp | undefined;
  return {
    kanjiSpans: gold.filter((span) => KANJI.test(text.slice(span.start, span.end))).length,
    accepts(reading) {
      if (/^[ァ-ヺー]*$/.test(pattern)) return reading === pattern;
      expression ??= new RegExp(`^${pattern}$`);
      return expression.test(reading);
    },
  };
}

/** The stretches that have a gold reading. Both lists are in the order of the text. */
export function stretches(text: string, gold: ReadSpan[], system: Span[]): Stretch[] {
  const found: Stretch[] = [];
  let first = 0;
  let firstGold = 0;
  let endGold = 0;
  for (let index = 0; index < system.length; index++) {
    const { end } = system[index];
    while (endGold < gold.length && gold[endGold].start < end) endGold++;
    if (endGold > 0 && gold[endGold - 1].end > end && index + 1 < system.length) continue;
    const covered = gold.slice(firstGold, endGold);
    if (covered.length > 0)
      found.push({ first, end: index + 1, ...stretchOf(text, { start: system[first].start, end }, covered) });
    first = index + 1;
    firstGold = endGold;
  }
  return found;
}

export interface ReadingScore {
  /** The gold spans that hold a kanji, and those of them whose stretch is read rightly. */
  total: number;
  right: number;
  /** The text of each other stretch, and how it was read. */
  wrong: string[];
}

export function scoreReadings(text: string, gold: ReadSpan[], system: ReadSpan[]): ReadingScore {
  const total = gold.filter((span) => KANJI.test(text.slice(span.start, span.end))).length;
  const score: ReadingScore = { total, right: 0, wrong: [] };
  for (const { first, end, kanjiSpans, accepts } of stretches(text, gold, system)) {
    if (kanjiSpans === 0) continue;
    const spans = system.slice(first, end);
    const reading = toKatakana(spans.map((span) => span.reading || text.slice(span.start, span.end)).join(""));
    if (accepts(reading)) score.right += kanjiSpans;
    else score.wrong.push(`${text.slice(system[first].start, system[end - 1].end)} ${reading}`);
  }
  return score;
}
