/** Labelled bars under the words, as entities and roles are drawn. */
import type { Span } from "../document/document.js";
import { type Columns, type Extent, middleOf } from "./svg-columns.js";
import { box, type ItemKind, item, NO_PANEL, type Panel, textWidth, tooltip, write } from "./svg-elements.js";

const HEIGHT = 20;
const NOTE_HEIGHT = 12;
const GAP = 4;
/** A longer label is cut, or it would push the words far apart. The tooltip has all of it. */
const LONGEST_LABEL = /^.{20}(?=.{2})/su;

export interface Bar {
  kind: ItemKind;
  indices: number[];
  span: Span;
  label: string;
  /** A smaller line under the label. */
  note?: string;
  /** The attributes of its rectangle. */
  looks: string;
  /** A part to underline. */
  core?: Span;
}

/**
 * Bars side by side, on a thread if they are `linked`. One that would cover another goes in a lane below. A bar that
 * meets no word is left out.
 */
export function planBars(bars: Bar[], columns: Columns, { linked = false } = {}): () => Panel {
  const lanes: Extent[][] = [];
  const placed = bars.flatMap((bar) => {
    const place = columns.placeOf(bar.span);
    if (!place) return [];
    const [label, note] = [shortened(bar.label), shortened(bar.note ?? "")];
    columns.fit(place, Math.max(textWidth(label, "role"), textWidth(note, "note")) + 10);
    let lane = 0;
    while (lanes[lane]?.some(({ left, right }) => left < place.right && place.left < right)) lane++;
    lanes[lane] ??= [];
    lanes[lane].push(place);
    return [{ bar, place, lane, label, note }];
  });
  if (placed.length === 0) return () => NO_PANEL;
  const height = HEIGHT + (placed.some(({ note }) => note) ? NOTE_HEIGHT : 0);

  function drawBar({ bar, place, lane, label, note }: (typeof placed)[number]): string {
    const extent = columns.extentOf(place);
    const x = middleOf(extent);
    const y = lane * (height + GAP);
    const rectangle = box(extent.left + 2, y, extent.right - extent.left - 4, height, bar.looks);
    const text = write(label, "role", x, y + (note ? 14 : height / 2 + 4)) + write(note, "note", x, y + 26);
    const markup = tooltip([bar.label, bar.note]) + rectangle + underline(bar.core, y + height - 2) + text;
    return item(bar.kind, bar.indices, markup);
  }

  function underline(core: Span | undefined, y: number): string {
    const place = core && columns.placeOf(core);
    if (!place) return "";
    const { left, right } = columns.extentOf(place);
    return box(left + 4, y, Math.max(2, right - left - 8), 2, 'class="core" fill="#0b5cad"');
  }

  function thread(): string {
    const middles = lanes[0].map((place) => middleOf(columns.extentOf(place))).sort((a, b) => a - b);
    const path = `M${middles[0]} ${height / 2}H${middles[middles.length - 1]}`;
    return `<path class="thread" d="${path}" stroke="#d8dee4"/>`;
  }

  return () => ({
    width: columns.width,
    height: lanes.length * (height + GAP) - GAP,
    markup: (linked ? thread() : "") + placed.map(drawBar).join(""),
  });
}

function shortened(label: string): string {
  const kept = LONGEST_LABEL.exec(label);
  return kept ? `${kept[0]}…` : label;
}
