/** Chooses among the entities of the network, a language's patterns and the user's dictionary. Each list is in order. */
import type { Entity, Span } from "../../document/document.js";
import { wordRanges } from "../../document/word-ranges.js";

export const NUMERIC = ["DATE", "TIME", "MONEY", "PERCENT", "QUANTITY", "ORDINAL", "CARDINAL"];
/** The rest of OntoNotes' labels. */
export const NAMES = [
  "PERSON",
  "ORG",
  "GPE",
  "LOC",
  "FAC",
  "NORP",
  "PRODUCT",
  "WORK_OF_ART",
  "EVENT",
  "LAW",
  "LANGUAGE",
];
/** Between the two ends of a range, with its spaces. */
const LONGEST_DASH = 3;

/** `winners`, and those of `others` that overlap none of them. */
export function overlaid(winners: Entity[], others: Entity[]): Entity[] {
  if (!winners.length) return others;
  const overlapped = wordRanges(winners);
  const free = others.filter((other) => {
    const { first, last } = overlapped(other);
    return last < first;
  });
  return [...winners, ...free].sort((a, b) => a.start - b.start);
}

/**
 * A pattern's match wins, unless the network found something longer around it: a name such as 2020年東京五輪, or a date or an
 * amount that holds no other match, such as 2004年3月末. A label of the user's own wins even if it is no longer.
 */
export function withMatches(found: Entity[], matches: Entity[]): Entity[] {
  const foundOver = wordRanges(found);
  const matchesOver = wordRanges(matches);
  const winners = matches.filter((match) => {
    const around: Entity | undefined = found[foundOver(match).first];
    if (!around || !isWithin(match, around)) return true;
    const { first, last } = matchesOver(around);
    const filled = matches[first].start === around.start && matches[last].end === around.end;
    const range =
      matches[first].label === matches[last].label && matches[last].start - matches[first].end <= LONGEST_DASH;
    if (filled && range && NAMES.includes(around.label)) return true;
    if (!NUMERIC.includes(around.label)) return false;
    return first < last || around.label !== match.label;
  });
  return overlaid(winners, found);
}

function isWithin(inner: Span, outer: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
