import type { LabelledSpan } from "../../document/document.js";
import { ANY_LABEL, alternatives, type LabelledText } from "../../formats/labelled-spans/labelled-text.js";

/**
 * The spans of one text that its gold labels can judge. A gold span with several right labels takes the one that the
 * system gave it. A system span that is no gold one is left out if the corpus does not mark its label, or if it touches
 * a stretch where anything is right.
 */
export function comparable(
  { spans, unlabelled }: Pick<LabelledText, "spans" | "unlabelled">,
  found: LabelledSpan[],
): { gold: LabelledSpan[]; system: LabelledSpan[] } {
  const edges = ({ start, end }: LabelledSpan): string => `${start} ${end}`;
  const foundLabels = new Map(found.map((span) => [edges(span), span.label]));
  const free = spans.filter(({ label }) => label === ANY_LABEL);
  const gold = spans
    .filter(({ label }) => label !== ANY_LABEL)
    .map((span) => {
      const right = alternatives(span.label);
      return { ...span, label: right.find((label) => label === foundLabels.get(edges(span))) ?? right[0] };
    });
  const goldLabels = new Map(gold.map((span) => [edges(span), span.label]));
  const system = found.filter((span) => {
    if (goldLabels.get(edges(span)) === span.label) return true;
    return !unlabelled.includes(span.label) && !free.some(({ start, end }) => start < span.end && span.start < end);
  });
  return { gold, system };
}
