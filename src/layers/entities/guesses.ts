/** The network reads a whole span as one stand-in, so some of its answers there can only be guesses. */
import type { Entity } from "../../document/document.js";
import { wordRanges } from "../../document/word-ranges.js";
import type { WholeSpan } from "../../segment/shapes/whole-spans.js";
import { NAMES, NUMERIC } from "./merge.js";
import { folded } from "./patterns.js";

/** A figure that is no one number: 1.2.3, 11/15, 978-4-00, 0012345. */
const NO_NUMBER = /^(?:0\d{4,}|[\d.,]*\d[-/:][-\d.,/:]+|\d+\.\d+\.[\d.]+)$/;
/** A list's number and the first word of its item, as in ②配送. */
const LIST_ITEM = /^[①-⓿❶-➓]\p{L}/u;
/** The number of a list's item, or the letter of a plan or a size, as in B-300円. */
const BULLET = /^(?:[①-⒛]|[A-Z]-)(?=\d)/;

/** Leaves out amounts that are files' names or serial numbers, and names that are #tags or, but for people's, @names. */
export function withoutGuesses(found: Entity[], text: string, spans: WholeSpan[]): Entity[] {
  const rangeOf = wordRanges(spans);
  return found.flatMap((entity) => {
    const { start, end, label } = entity;
    const span: WholeSpan | undefined = spans[rangeOf(entity).first];
    const kind = span?.start === start && span.end === end ? span.kind : undefined;
    if (NAMES.includes(label) && (kind === "hashtag" || (kind === "mention" && label !== "PERSON"))) return [];
    if (!NUMERIC.includes(label)) return [entity];
    const written = folded(text.slice(start, end));
    if ((kind && kind !== "figure") || NO_NUMBER.test(written) || LIST_ITEM.test(written)) return [];
    // The network may start at the hyphen, after the letter.
    const from = written.startsWith("-") && start > 0 ? start - 1 : start;
    const bullet = BULLET.exec(folded(text.slice(from, end)));
    return [bullet ? { ...entity, start: from + bullet[0].length } : entity];
  });
}
