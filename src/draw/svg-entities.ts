/** Entities as bars under their words, with the value of a date or an amount. */
import type { Entity } from "../document/document.js";
import { type Bar, planBars } from "./svg-bars.js";
import type { Columns } from "./svg-columns.js";
import type { Panel } from "./svg-elements.js";

const LOOKS = 'class="bar" fill="#eadcfb"';

export function planEntities(entities: Entity[], columns: Columns): () => Panel {
  const bars = entities.map(
    (span, index): Bar => ({
      kind: "entity",
      indices: [index],
      span,
      label: span.label,
      note: span.value?.toString(),
      looks: LOOKS,
    }),
  );
  return planBars(bars, columns);
}
