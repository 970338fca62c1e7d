/** Semantic roles as bars under the words: a row for each predicate and its arguments. */
import type { Argument, Predicate } from "../document/document.js";
import { unwrap } from "../formats/paragraphs.js";
import { type Bar, planBars } from "./svg-bars.js";
import type { Columns } from "./svg-columns.js";
import { DOUBT_COLOUR, isDoubtful, type Panel, stack } from "./svg-elements.js";

export function planRoles(predicates: Predicate[], text: string, columns: Columns): () => Panel {
  const rows = predicates.map((predicate, index) => {
    const args = predicate.args.map((argument, at) => argumentBar(argument, [index, at]));
    return planBars([predicateBar(predicate, index, text), ...args], columns, { linked: true });
  });
  return () =>
    stack(
      rows.map((draw) => draw()),
      4,
    );
}

/** A predicate with no frame goes by its own words. */
function predicateBar(predicate: Predicate, index: number, text: string): Bar {
  const { frameName, frame, start, end, negated, underNegation, modality } = predicate;
  const negation = negated ? "negated" : underNegation ? "under a negation" : undefined;
  const dashes = isDoubtful(predicate) ? ` stroke="${DOUBT_COLOUR}" stroke-dasharray="4 3"` : "";
  return {
    kind: "predicate",
    indices: [index],
    span: predicate,
    label: frameName || frame || unwrap(text.slice(start, end)).text,
    note: [modality, negation].filter(Boolean).join(" · ") || undefined,
    looks: `class="bar" fill="#c6ebd0"${dashes}`,
  };
}

/** The plainest of what is known comes first. */
function argumentBar(argument: Argument, indices: number[]): Bar {
  const [label = "", ...rest] = [argument.name, argument.role, argument.case].filter(Boolean);
  const looks = 'class="bar" fill="#dcebfb"';
  return { kind: "argument", indices, span: argument, label, note: rest.join(" · "), looks, core: argument.head };
}
