/** Dates, clock times and percentages that are written alike in any language. */
import type { Entity, Span } from "../../document/document.js";
import type { FigureCues } from "../../rules/entity-rules.js";
import { folded, hasCue, MERIDIEM, patternFinder } from "./patterns.js";

const NUMBER = "\\d{1,15}(?:[,.]\\d{1,15}){0,5}";
const MONTH = "(?:0?[1-9]|1[0-2])";
const DAY = "(?:0?[1-9]|[12]\\d|3[01])";
/** 2567 is a year of the Buddhist era. */
const YEAR = "(?:1[89]|2[0-5])\\d\\d";
const MINUTES = "(?::[0-5]\\d){1,2}";
const HOUR_OF_TWELVE = `(?:0?\\d|1[0-2])`;

const DATES = [
  `${YEAR}-\\d\\d-\\d\\dT\\d\\d${MINUTES}(?:\\.\\d{1,9})?(?:Z|[+-]\\d\\d:?\\d\\d)?`,
  ...["/", "-", "\\."].map((mark) => `${YEAR}${mark}${MONTH}${mark}${DAY}|${DAY}${mark}${DAY}${mark}${YEAR}`),
  `\\d\\d/${MONTH}/${DAY}|${DAY}/${DAY}/\\d\\d|${YEAR}/${MONTH}|${YEAR}-(?:0[1-9]|1[0-2])`,
];
// Timetables count on past midnight, as in 25:30.
const TIMES = [
  `${HOUR_OF_TWELVE}(?:${MINUTES}|\\.[0-5]\\d)? ?${MERIDIEM}`,
  `(?<![A-Za-z])${MERIDIEM} ?${HOUR_OF_TWELVE}${MINUTES}`,
  `[0-2]?\\d${MINUTES}`,
];
/** Two numbers with a slash, whose label depends on the words around them. */
const PAIR = "PAIR";

const findFigures = patternFinder("[\\dAaPp]", [
  ["PERCENT", `(?<![\\d.]|\\d,)${NUMBER}(?: ?[~〜-] ?${NUMBER})? ?%(?![\\dA-F]{2}%)`],
  ["DATE", `(?<![\\w/.])(?<![A-Za-z]-)(?:${DATES.join("|")})(?![\\w/]|[.,]\\d|-(?!\\d{1,4}[/.]))`],
  ["TIME", `(?<![\\d.]|\\d:)(?:${TIMES.join("|")})(?!\\d|[:.]\\d)`],
  [PAIR, "(?<![\\w/.])\\d{1,3}/\\d{1,4}(?![\\w/]|[.,]\\d{3}|\\.\\d)"],
]);

/** A time, or another date of a range, shows that 3/4 is a date. */
const IN_A_SCHEDULE = { before: /\d\/\d\d?(?:\(.{1,3}\))? ?[~〜-] ?$/, after: /^ \d\d?:\d\d|^ ?[~〜-] ?\d\d?\/\d/ };
const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const isDay = (month: number, day: number): boolean => day >= 1 && day <= DAYS_IN_MONTH[month - 1];

/** Two numbers with a slash are a date unless something says otherwise. Halves, thirds and quarters need a cue. */
function pairLabel(text: string, span: Span, cues: FigureCues): string | undefined {
  const written = text.slice(span.start, span.end);
  const [first, second] = written.split("/").map(Number);
  const possible = isDay(first, second) || (cues.dayFirst && isDay(second, first));
  if (possible && /\b0/.test(written)) return "DATE";
  if (hasCue(cues.other, text, span)) return undefined;
  if (first < second && hasCue(cues.share, text, span)) return "PERCENT";
  if (!possible) return undefined;
  const usualFraction = first < second && second <= 4;
  return !usualFraction || hasCue(cues.date, text, span) || hasCue(IN_A_SCHEDULE, text, span) ? "DATE" : undefined;
}

export function figureEntities(written: string, cues: FigureCues): Entity[] {
  const figures = findFigures(written);
  const text = figures.length ? folded(written) : written;
  return figures.flatMap((figure) => {
    if (figure.label === "TIME" && hasCue({ before: cues.other.before }, text, figure)) return [];
    const label = figure.label === PAIR ? pairLabel(text, figure, cues) : figure.label;
    return label ? [{ ...figure, label }] : [];
  });
}
