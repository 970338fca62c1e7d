/** Compounds as bars under their words. */
import type { Compound } from "../document/document.js";
import { type Bar, planBars } from "./svg-bars.js";
import type { Columns } from "./svg-columns.js";
import type { Panel } from "./svg-elements.js";

const LOOKS = 'class="bar" fill="#d2f0ee"';

export function planCompounds(compounds: Compound[], text: string, columns: Columns): () => Panel {
  const bars = compounds.map(
    (span, index): Bar => ({
      kind: "compound",
      indices: [index],
      span,
      label: text.slice(span.start, span.end),
      looks: LOOKS,
    }),
  );
  return planBars(bars, columns);
}
