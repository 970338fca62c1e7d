/** Runs the `units` graph on a text, with stand-ins for its whole spans and without what the network must not see. */
import type { Backbone } from "../encoders/backbone.js";
import type { Request } from "../layers/request.js";
import type { Network, Outputs } from "../runtime/network.js";
import type { Unit } from "../tokenizer/units/units.js";
import { isMark } from "./marks.js";
import { type Segmentation, visibleUnits } from "./segmentation.js";
import { ASIDE, restoreOffsets, standInUnits, withStandIns } from "./shapes/stand-ins.js";
import { type ShapeKind, type WholeSpan, wholeSpans } from "./shapes/whole-spans.js";

/** A text that the `units` graph has read. */
export interface Encoding {
  text: string;
  /** Every unit of the text, hidden marks and pictures too. */
  all: Unit[];
  /** The units that the network saw. `outputs` have a row for each, and are empty if there are none. */
  units: Unit[];
  outputs: Outputs;
  /** The units that are whole spans, such as a URL. The key of each is that of its stand-in. */
  shapes: ReadonlyMap<Unit, ShapeKind>;
}

/** A text with stand-ins for its whole spans, and the units of that. */
interface CutText {
  text: string;
  spans: WholeSpan[];
  read: string;
  all: Unit[];
}

export interface Reader {
  segmentation: Pick<Segmentation, "hideMarks">;
  backbone: Backbone;
  network: Network;
  /** Whether emoji and faces are tagged and attached by rule, so that the network need not see them. */
  hidesPictures: boolean;
}

export async function cutText(backbone: Backbone, text: string, spans = wholeSpans(text)): Promise<CutText> {
  const read = withStandIns(text, spans);
  return { text, spans, read, all: await backbone.cut(read) };
}

/** The units of `cut` are moved, in place, to the text as it is written. No part of a listed word is hidden. */
export async function encodeText(
  reader: Reader,
  cut: CutText,
  { dictionary, states }: Partial<Request>,
): Promise<Encoding> {
  const { text, spans, read, all } = cut;
  const shapes = standInUnits(read, all, spans);
  let units = visibleUnits(reader.segmentation, read, all);
  if (reader.hidesPictures && shapes.size) units = withoutAsides(read, units, shapes);
  if (dictionary && units.length < all.length) {
    const written = all.map((unit) => ({ ...unit }));
    restoreOffsets(written, spans);
    const listed = dictionary.occurrences(text, written).flatMap(({ first, last }) => all.slice(first, last + 1));
    const shown = new Set([...units, ...listed]);
    units = all.filter((unit) => shown.has(unit));
  }
  // Shared states keep the units that they were made for, and these are about to move.
  const input = states && spans.length ? units.map((unit) => ({ ...unit })) : units;
  const outputs = units.length ? await reader.backbone.encode(reader.network, read, input, states) : {};
  restoreOffsets(all, spans);
  return { text, all, units, outputs, shapes };
}

/** Leaves out the pictures that are no part of the syntax. Between two words, one reads as a space. */
function withoutAsides(read: string, units: Unit[], shapes: ReadonlyMap<Unit, ShapeKind>): Unit[] {
  return units.filter((unit, index) => {
    if (!shapes.has(unit) || !read.slice(unit.start, unit.end).includes(ASIDE)) return true;
    const next = units[index + 1];
    if (next && !isMark(next.key)) next.spaced = true;
    return false;
  });
}
