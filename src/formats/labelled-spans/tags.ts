/** Tags in any of the schemes IOB1, IOB2, BIOES, BILOU and BMES. */
import type { LabelledSpan, Span } from "../../document/document.js";
import { wordRanges } from "../../document/word-ranges.js";

const TAG = /^([BIMLEUS])[-_](.+)$/;

export function isTag(tag: string): boolean {
  return TAG.test(tag) || tag === "O";
}

/** A tag that continues no span of its label starts one, as in IOB1 and in conlleval. Any other string is outside. */
export function spansOfTags(tokens: readonly Span[], tags: readonly (string | undefined)[]): LabelledSpan[] {
  const spans: LabelledSpan[] = [];
  let open: LabelledSpan | undefined;
  for (const [index, { start, end }] of tokens.entries()) {
    const [, place, label] = TAG.exec(tags[index] ?? "") ?? [];
    if (!place) open = undefined;
    else if (open?.label === label && "IMLE".includes(place)) open.end = end;
    else {
      open = { start, end, label };
      spans.push(open);
    }
    if (place && "LEUS".includes(place)) open = undefined;
  }
  return spans;
}

/** The IOB2 tag of each token that a span touches. */
export function tagsOfSpans(tokens: readonly Span[], spans: readonly LabelledSpan[]): (string | undefined)[] {
  const tags: (string | undefined)[] = tokens.map(() => undefined);
  const rangeOf = wordRanges(tokens);
  for (const span of spans) {
    const { first, last } = rangeOf(span);
    for (let index = first; index <= last; index++) tags[index] = `${index === first ? "B" : "I"}-${span.label}`;
  }
  return tags;
}
